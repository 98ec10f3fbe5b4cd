import { type MetricNames, MetricReader, writtenExpectation } from "../../api/inputs/metrics.js";
import type { Expectation, ExpectationResult } from "../../lab/expectation.js";
import { percent } from "../../lab/reports/figures.js";
import { printError } from "../errors.js";
import type { Flags } from "../flags.js";

export function expectationsIn({ expect = [] }: Flags, names: MetricNames): Expectation[] {
  const metrics = new MetricReader(names);
  return expect.map((text) => metrics.expectation(writtenExpectation(text)));
}

/** Prints each missed expectation, and sets the exit status to 1 unless it is already set. */
export function enforce(results: readonly ExpectationResult[]): void {
  for (const missed of results.filter(({ ok }) => !ok)) {
    printError(`${missed.place} is missed: ${finding(missed)}.`);
    process.exitCode ??= 1;
  }
}

function finding({ metric: { kind, name }, found }: ExpectationResult): string {
  if (!found) return `no game had a value for ${name}`;
  if (kind === "ending") return `${name} is ${percent(found.value, 3)}`;
  return `the mean of ${name} is ${Number(found.value.toPrecision(6))}`;
}
