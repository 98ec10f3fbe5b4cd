import { percent } from "../lab/reports/figures.js";
import { tellError } from "./errors.js";
import type { Expectation } from "./rates.js";

type Rates = Readonly<Record<string, number>>;

/** Says which were missed, and makes the exit status 1. An interrupted run keeps its own. */
export function enforce(expectations: readonly Expectation[], rates: Rates): void {
  for (const { ending, least, most, place } of expectations) {
    const rate = rates[ending] ?? 0;
    if (rate >= least && rate <= most) continue;
    tellError(`${place} is missed: ${ending} is ${percent(rate, 3)}.`);
    process.exitCode ??= 1;
  }
}
