import { statSync } from "node:fs";
import { refusalOf, refuse } from "../engine/refusal.js";
import type { Format, Rulebook } from "../engine/rulebook.js";
import { checkWritable } from "../files/disk.js";
import { formatOf, readingOf } from "../files/scenario/format-of.js";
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
  refuseScenarios(outputs, await formatOf(rulebook));
}

function refuseScenarios(outputs: readonly string[], format: Format): void {
  const path = outputs.find((output) => isScenario(output, format));
  if (path) refuse(`${path}: is a scenario, and would be overwritten. To read it, use --scenario.`);
}

function isScenario(path: string, format: Format): boolean {
  if (!statSync(path, { throwIfNoEntry: false })?.isFile()) return false;
  return refusalOf(() => draftOfFile(path, readingOf(format)).finish()) === undefined;
}
