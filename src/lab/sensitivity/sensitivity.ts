import { omissionField } from "../../text/omissions.js";
import { experimentOn, type Lab, type MethodProvenance, methodProvenance } from "../lab.js";
import type { Estimate } from "../statistics.js";
import type { SensitivityPlan } from "./plan.js";
import { playedEffects } from "./played-steps.js";
import { ranked, type SensitivityRow } from "./rows.js";
import { SolvedSteps } from "./solved-steps.js";

/** `rate` and its interval are those of the scenario as it stands. */
export interface Sensitivity extends MethodProvenance, Estimate {
  readonly ending: string;
  readonly rows: readonly SensitivityRow[];
}

/** Either all rows are solved or all are simulated, so that they can be ranked together. */
export async function sensitivity(lab: Lab, plan: SensitivityPlan): Promise<Sensitivity> {
  const solved = await new SolvedSteps(lab, plan).effects();
  const { base, rows } = solved ?? (await playedEffects(lab, plan));
  const provenance = methodProvenance(lab, solved ? "exact" : "simulated");
  const leftOut = omissionField(experimentOn(lab, plan.scenario).leftOut);
  return { ...provenance, ending: plan.ending, ...base, rows: ranked(rows), ...leftOut };
}
