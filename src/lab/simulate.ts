import { omissionField } from "../text/omissions.js";
import { Tally } from "./counting/tally.js";
import { byName, experimentOn, type Lab, type Provenance, provenance } from "./lab.js";
import type { Experiment } from "./running/experiment.js";
import { type Estimate, longerSide, type MeanEstimate, NO_MEAN } from "./statistics.js";

export interface EndingResult extends Estimate {
  readonly count: number;
  readonly exampleRun: number | null;
}

export interface MeasureResult extends MeanEstimate {
  readonly histogram: Readonly<Record<string, number>>;
  /** Where there were too many different numbers: each key is the start of a bin this wide. */
  readonly binWidth?: number;
}

export interface Simulation extends Provenance {
  readonly endings: Readonly<Record<string, EndingResult>>;
  readonly measures: Readonly<Record<string, MeasureResult>>;
}

const STAGE = { step: 100, mostGrowth: 10 };

/** With a `precision`, `lab.runs` is the maximum number of runs. */
export async function simulate(lab: Lab, scenario: unknown, precision = 0): Promise<Simulation> {
  const { runner, runs } = lab;
  const experiment = experimentOn(lab, scenario);
  runner.begin(runs);
  const playing = precision ? staged(lab, experiment, precision) : runner.tally(experiment, runs);
  return simulationOf(lab, experiment, await playing);
}

function simulationOf(lab: Lab, experiment: Experiment, tally: Tally): Simulation {
  return {
    ...provenance(lab, tally.runs),
    endings: endingResults(experiment, tally),
    measures: byName(experiment.measures, (name) => measureResult(experiment, tally, name)),
    ...omissionField(experiment.leftOut),
  };
}

/** A stage's length depends only on the counts, so the workers cannot change the result. */
async function staged(lab: Lab, experiment: Experiment, precision: number): Promise<Tally> {
  const { runner, runs } = lab;
  const tally = new Tally();
  for (let needed = STAGE.step; tally.runs < Math.min(needed, runs);) {
    await runner.tally(experiment, Math.min(runs, stageEnd(tally.runs, needed)), tally);
    needed = runner.isStopped() ? 0 : runsNeeded(tally, experiment.endings, precision);
    runner.expectMore(Math.min(needed, runs) - tally.runs);
  }
  return tally;
}

/** An interval narrows as the square root of the runs, and faster than that near 0 and 100%. */
function runsNeeded(tally: Tally, endings: readonly string[], precision: number): number {
  return tally.runs * (precisionOf(endings.map((name) => tally.rate(name))) / precision) ** 2;
}

export function precisionOf(estimates: readonly Estimate[]): number {
  return Math.max(...estimates.map((each) => longerSide(each.rate, each)));
}

/** An early estimate of the runs needed is rough, so each stage's growth is limited. */
function stageEnd(played: number, needed: number): number {
  const end = Math.min(needed, Math.max(STAGE.step, played * STAGE.mostGrowth));
  return Math.ceil(end / STAGE.step) * STAGE.step;
}

export function endingResults({ endings }: Experiment, tally: Tally): Simulation["endings"] {
  return byName(endings, (ending) => {
    const { count, firstRun } = tally.ending(ending);
    return { count, ...tally.rate(ending), exampleRun: firstRun };
  });
}

function measureResult(experiment: Experiment, tally: Tally, name: string): MeasureResult {
  const column = tally.column(name);
  const binWidth = column.binWidth();
  const mean = experiment.isLabel(name) ? NO_MEAN : tally.summary(name);
  return { ...mean, histogram: column.histogram(), ...(binWidth && { binWidth }) };
}
