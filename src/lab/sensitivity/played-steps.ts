import type { Tally } from "../counting/tally.js";
import { experimentOn, type Lab, refuseAsStopped } from "../lab.js";
import { type Difference, PairedTally } from "../paired.js";
import { type SensitivityPlan, variantsOf } from "./plan.js";
import { rowOf, type StepEffects } from "./rows.js";
import type { NumberSteps } from "./steps.js";

/** Numbers are played in groups of this size. Each group also plays the unchanged scenario. */
const GROUP = 8;

/** Plays the scenario at each step, with the same dice as the scenario itself. */
export class PlayedSteps {
  constructor(
    private readonly lab: Lab,
    private readonly plan: SensitivityPlan,
  ) {}

  async effects(): Promise<StepEffects> {
    const { runner, runs } = this.lab;
    const groups = groupsOf(this.plan.numbers);
    runner.begin(runs * groups.length);
    const played = await runner.each(groups, (group) => this.play(group));
    const { base } = played[0] ?? refuseAsStopped();
    return { base, rows: played.flatMap(({ rows }) => rows) };
  }

  private async play(group: readonly NumberSteps[]): Promise<StepEffects> {
    const { runner, runs } = this.lab;
    const variants = await Promise.all(group.map((steps) => variantsOf(this.plan, steps)));
    const rivals: unknown[] = variants.flat().filter((variant) => variant !== undefined);
    const tally = await runner.tally(experimentOn(this.lab, this.plan.scenario, rivals), runs);
    const change = (variant: unknown): Difference | undefined =>
      this.changeIn(tally, rivals.indexOf(variant));
    const rows = group.map((steps, at) => rowOf(steps, ...(variants[at] ?? []).map(change)));
    return { base: tally.rate(this.plan.ending), rows };
  }

  private changeIn(tally: Tally, rival: number): Difference | undefined {
    return rival < 0 ? undefined : new PairedTally(tally, rival).ending(this.plan.ending);
  }
}

function groupsOf(numbers: readonly NumberSteps[]): NumberSteps[][] {
  const length = Math.ceil(numbers.length / GROUP);
  return Array.from({ length }, (_, at) => numbers.slice(at * GROUP, (at + 1) * GROUP));
}
