import { fstatSync, type Stats, statSync } from "node:fs";
import { refuse } from "../../engine/refusal.js";
import { readBytes } from "../disk.js";
import { ifPossible } from "../attempt.js";

/** The limit of a recording, which is the largest result. */
const MOST_MEGABYTES = 64;
const RECORDING = /^\{"format":"blind-warrior-recording"/;
/** How each kind of result begins. Every sheet but that of `odds` names its runs and seed. */
const SIGNATURES = [
  RECORDING,
  /^<!doctype html>\n.*\n<head>\n.*\n<meta name="generator" content="Blind Warrior">/,
  /^\uFEFFmeasure,value,chance\r\n/,
  /^\uFEFF.*,(low,high|error,method|rate,method),runs,seed(,.*)?\r\n/,
];
/** Version 1 does not say whose its answers are. */
const PLAYED = /"played":true|^[^,]*,"version":1,.*"answers":\[\{/;
const REMEDY = "Name another file, or add --force to replace it.";

/** An output replaces only an empty file, or a result that the program can make again. */
export function checkReplaceable(path: string): void {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats?.isFile() || stats.size === 0 || ownOutputAt(stats)) return;
  const text = ifPossible(() => readBytes(path, MOST_MEGABYTES).toString()) ?? "";
  if (!SIGNATURES.some((signature) => signature.test(text)))
    refuse(`${path}: is not a result of Blind Warrior's, and would be overwritten. ${REMEDY}`);
  if (RECORDING.test(text) && PLAYED.test(text))
    refuse(`${path}: holds a person's answers, and would be overwritten. ${REMEDY}`);
}

/** Returns the descriptor of standard output or error, if that stream goes to this file. */
export function ownOutputAt({ dev, ino }: Stats): number | undefined {
  return [1, 2].find((descriptor) => {
    const own = ifPossible(() => fstatSync(descriptor));
    return own?.dev === dev && own.ino === ino;
  });
}
