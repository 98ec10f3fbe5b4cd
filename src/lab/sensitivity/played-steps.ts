import { experimentOn, type Lab, refuseAsStopped } from "../lab.js";
import { type Difference, PairedTally } from "../paired.js";
import { type SensitivityPlan, variantsOf } from "./plan.js";
import { rowOf, type StepEffects } from "./rows.js";
import type { NumberSteps } from "./steps.js";

/** Numbers are played in groups of this size. Each group also plays the unchanged scenario. */
const GROUP = 8;

/** Plays the scenario at each step, with the same dice as the scenario itself. */
export async function playedEffects(lab: Lab, plan: SensitivityPlan): Promise<StepEffects> {
  const groups = groupsOf(plan.numbers);
  lab.runner.begin(lab.runs * groups.length);
  const played = await lab.runner.each(groups, (numbers) => playGroup(lab, { ...plan, numbers }));
  const { base } = played[0] ?? refuseAsStopped();
  return { base, rows: played.flatMap(({ rows }) => rows) };
}

async function playGroup(lab: Lab, plan: SensitivityPlan): Promise<StepEffects> {
  const variants = await Promise.all(plan.numbers.map((steps) => variantsOf(plan, steps)));
  const rivals: unknown[] = variants.flat().filter((variant) => variant !== undefined);
  const tally = await lab.runner.tally(experimentOn(lab, plan.scenario, rivals), lab.runs);
  const changes = rivals.map((_, at) => new PairedTally(tally, at).ending(plan.ending));
  const changeOf = (variant: unknown): Difference | undefined => changes[rivals.indexOf(variant)];
  const rows = plan.numbers.map((steps, at) => rowOf(steps, ...(variants[at] ?? []).map(changeOf)));
  return { base: tally.rate(plan.ending), rows };
}

function groupsOf(numbers: readonly NumberSteps[]): NumberSteps[][] {
  const length = Math.ceil(numbers.length / GROUP);
  return Array.from({ length }, (_, at) => numbers.slice(at * GROUP, (at + 1) * GROUP));
}
