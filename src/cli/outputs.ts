import { statSync } from "node:fs";
import { isRecord } from "../engine/record.js";
import { refuse } from "../engine/refusal.js";
import type { Rulebook } from "../engine/rulebook.js";
import { ifPossible } from "../files/housekeeping.js";
import { checkWritable } from "../files/output/check.js";
import { readText } from "../files/text.js";
import { GAMES } from "../games/registry.js";
import { wasInterrupted } from "../terminal/interruption.js";
import type { Flags } from "./flags.js";

/** Larger than the size limit of any input file. */
const MOST_MEGABYTES = 64;
/** Keys that a scenario may have, though no built-in one does. */
const OTHER_KEYS = ["party", "encounters", "bestiary", "fighters", "expect"];

/**
 * Checks, before any work, that each output is writable and would not overwrite a user's own file.
 */
export async function checkOutputs(
  rulebook: Rulebook,
  flags: Flags,
  inputs: string[],
): Promise<void> {
  const outputs = [flags.csv, flags.html, flags.record].filter((path) => path !== undefined);
  checkWritable(outputs, [...inputs, flags.scenario ?? ""]);
  for (const path of outputs.filter(isFile)) await refuseIfUserData(path, rulebook);
}

export async function writeOutput(path: string, text: string): Promise<void> {
  const { writeOutputFile } = await import("../files/output/write.js");
  await writeOutputFile(path, text, wasInterrupted);
}

function isFile(path: string): boolean {
  return statSync(path, { throwIfNoEntry: false })?.isFile() ?? false;
}

async function refuseIfUserData(path: string, rulebook: Rulebook): Promise<void> {
  const { fileKindOf } = await import("../files/output/look-alike.js");
  const text = ifPossible(() => readText(path, MOST_MEGABYTES)) ?? "";
  const kind = await fileKindOf({ path, text }, () => scenarioKeys(rulebook));
  if (!kind) return;
  const remedy = ["save", "bestiary"].includes(kind) ? "" : " To read it, use --scenario.";
  refuse(`${path}: looks like a ${kind}, and would be overwritten. Name another file.${remedy}`);
}

async function scenarioKeys(own: Rulebook): Promise<string[]> {
  const builtIn = await Promise.all(
    [...GAMES.values()].map(async (game) => (await game.load()).default),
  );
  const examples = [own, ...builtIn].flatMap(({ scenarios }) => Object.values(scenarios));
  const keys = examples.flatMap(({ scenario }) =>
    isRecord(scenario) ? Object.keys(scenario) : [],
  );
  // `name` occurs in every kind of file, so it does not identify a scenario.
  return [...new Set(keys), ...OTHER_KEYS].filter((key) => key !== "name");
}
