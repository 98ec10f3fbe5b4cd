import { setImmediate } from "node:timers/promises";
import { Refusal } from "../../engine/refusal.js";
import type { NumberSteps } from "./steps.js";

export interface SensitivityPlan {
  readonly scenario: unknown;
  readonly ending: string;
  readonly numbers: NumberSteps[];
  /** Throws a Refusal where the value makes the scenario invalid. */
  scenarioWith(path: string, value: string): unknown;
}

/** The scenario a step down and a step up. One that is invalid is undefined. */
export async function variantsOf(plan: SensitivityPlan, steps: NumberSteps): Promise<unknown[]> {
  // Waiting a turn lets Ctrl-C be heard.
  await setImmediate();
  return [steps.lowerValue, steps.higherValue].map((value) => variantOf(plan, steps.path, value));
}

function variantOf(plan: SensitivityPlan, path: string, value: number | string): unknown {
  try {
    return plan.scenarioWith(path, String(value));
  } catch (error) {
    if (error instanceof Refusal) return undefined;
    throw error;
  }
}
