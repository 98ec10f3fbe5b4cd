import { statSync } from "node:fs";
import { refusalOf, refuse } from "../engine/refusal.js";
import type { Rulebook } from "../engine/rulebook.js";
import { checkWritable } from "../files/disk.js";
import { formatOf, readContextOf } from "../files/scenario/format-of.js";
import { draftOfFile } from "../files/scenario/read.js";
import type { Flags } from "./flags.js";

/** Before the work: each output can be written, and would replace no input and no scenario. */
export async function checkOutputs(
  rulebook: Rulebook,
  flags: Flags,
  inputs: string[],
): Promise<void> {
  const outputs = [flags.csv, flags.html, flags.record].filter((path) => path !== undefined);
  checkWritable(outputs, [...inputs, flags.scenario ?? ""]);
  for (const path of outputs.filter(isFile)) await refuseIfScenario(path, rulebook);
}

function isFile(path: string): boolean {
  return statSync(path, { throwIfNoEntry: false })?.isFile() ?? false;
}

async function refuseIfScenario(path: string, rulebook: Rulebook): Promise<void> {
  const reading = readContextOf(await formatOf(rulebook));
  if (refusalOf(() => draftOfFile(path, reading).finish()) !== undefined) return;
  refuse(`${path}: is a scenario, and would be overwritten. To read it, use --scenario.`);
}
