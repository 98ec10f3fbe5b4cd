import { setImmediate } from "node:timers/promises";
import { Refusal } from "../../engine/refusal.js";
import type { NumberSteps } from "./steps.js";

export interface SensitivityPlan {
  readonly scenario: unknown;
  readonly ending: string;
  readonly numbers: NumberSteps[];
  /** Throws a Refusal where the value makes the scenario invalid. */
  readonly scenarioWith: (path: string, value: string) => unknown;
}

/** Returns the scenario one step down and one step up. An invalid variant is undefined. */
export async function variantsOf(plan: SensitivityPlan, steps: NumberSteps): Promise<unknown[]> {
  // Yields to the event loop, so that Ctrl-C is handled.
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
