import { checkWritable } from "../files/output/check.js";
import { checkReplaceable } from "../files/output/replaceable.js";
import { wasInterrupted } from "../terminal/interruption.js";
import type { Flags } from "./flags.js";

/** Comes before any work. Not even `--force` lets an output replace an input. */
export function checkOutputs(flags: Flags, inputs: string[]): void {
  const { csv, html, record, scenario = "", party = "", bestiary = [] } = flags;
  const outputs = [csv, html, record].filter((path) => path !== undefined);
  checkWritable(outputs, [...inputs, scenario, party, ...bestiary]);
  if (!flags.force) outputs.forEach(checkReplaceable);
}

export async function writeOutput(path: string, text: string): Promise<void> {
  const { writeOutputFile } = await import("../files/output/write.js");
  await writeOutputFile(path, text, wasInterrupted);
}
