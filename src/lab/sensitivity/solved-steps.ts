import { experimentOn, type Lab } from "../lab.js";
import type { Difference } from "../paired.js";
import { solveEach } from "../solve-each.js";
import { exactly } from "../statistics.js";
import { type SensitivityPlan, variantsOf } from "./plan.js";
import { rowOf, type SensitivityRow, type StepEffects } from "./rows.js";
import type { NumberSteps } from "./steps.js";

/** Solves the scenario at each step. */
export class SolvedSteps {
  constructor(
    private readonly lab: Lab,
    private readonly plan: SensitivityPlan,
  ) {}

  /** Undefined as soon as one scenario cannot be solved. */
  async effects(): Promise<StepEffects | undefined> {
    const base = await this.rateOf(this.plan.scenario);
    if (base === undefined) return undefined;
    const rows = await solveEach(this.lab.runner, this.plan.numbers, (each) =>
      this.row(each, base),
    );
    return rows && { base: exactly(base), rows };
  }

  private async row(steps: NumberSteps, base: number): Promise<SensitivityRow | undefined> {
    const changes: (Difference | undefined)[] = [];
    for (const variant of await variantsOf(this.plan, steps)) {
      const rate = variant === undefined ? null : await this.rateOf(variant);
      if (rate === undefined) return undefined;
      changes.push(rate === null ? undefined : exactDifference(base, rate));
    }
    return rowOf(steps, ...changes);
  }

  private async rateOf(scenario: unknown): Promise<number | undefined> {
    const { runner } = this.lab;
    const { odds } = await runner.solve(experimentOn(this.lab, scenario));
    return odds && (odds.endings[this.plan.ending] ?? 0);
  }
}

/** Rounded, so that the solver's rounding error is not taken for an effect. */
function exactDifference(a: number, b: number): Difference {
  const difference = Number((b - a).toFixed(11)) || 0;
  return { a, b, difference, low: difference, high: difference };
}
