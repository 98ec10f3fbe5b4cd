import type { ExpectationResult } from "../../lab/expectation.js";
import { percent } from "../../lab/reports/figures.js";
import { printError } from "../errors.js";

/** Prints each missed expectation, and sets the exit status to 1 unless it is already set. */
export function enforce(results: readonly ExpectationResult[]): void {
  for (const missed of results.filter(({ ok }) => !ok)) {
    const row = missed.at ? ` with ${missed.at}` : "";
    printError(`${missed.place} is missed${row}: ${finding(missed)}.`);
    process.exitCode ??= 1;
  }
}

function finding({ metric: { kind, name }, found, error }: ExpectationResult): string {
  if (error) return error.replace(/\.$/, "");
  if (!found) return `no game had a value for ${name}`;
  if (kind === "ending") return `${name} is ${percent(found.value, 3)}`;
  return `the mean of ${name} is ${Number(found.value.toPrecision(6))}`;
}
