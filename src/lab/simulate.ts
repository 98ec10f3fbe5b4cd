import { total } from "../engine/total.js";
import { byName, type Lab, type Provenance, provenance } from "./lab.js";
import { Experiment } from "./running/experiment.js";
import { type MeasureValue, Tally } from "./running/tally.js";
import { type Estimate, halfWidth, wilson } from "./statistics.js";

export interface EndingResult extends Estimate {
  readonly count: number;
  readonly exampleRun: number | null;
}

export interface MeasureResult {
  /** Null for names and labels, and where no game had a value. */
  readonly mean: number | null;
  readonly histogram: Readonly<Record<string, number>>;
}

export type Simulation = Provenance & Results;

interface Results {
  readonly endings: Readonly<Record<string, EndingResult>>;
  readonly measures: Readonly<Record<string, MeasureResult>>;
}

const STAGE = { step: 100, mostGrowth: 10 };

/** With a `precision`, the lab's runs are a ceiling. */
export async function simulate(lab: Lab, scenario: unknown, precision = 0): Promise<Simulation> {
  const { rulebook, runner, seed, runs } = lab;
  const experiment = new Experiment(rulebook, { seed, scenario });
  runner.begin(runs);
  const tally = await (precision
    ? staged(lab, experiment, precision)
    : runner.tally(experiment, runs));
  return { ...provenance(lab, tally.runs), ...resultsOf(experiment, tally) };
}

function resultsOf(experiment: Experiment, tally: Tally): Results {
  const { endings, measures } = experiment;
  return {
    endings: byName(endings, (ending) => endingResult(tally, ending)),
    measures: byName(measures, (name) => measureResult(tally, name, experiment.isLabel(name))),
  };
}

/** Each stage's end follows from the counts alone, so the workers cannot change where it stops. */
async function staged(lab: Lab, experiment: Experiment, precision: number): Promise<Tally> {
  const { runner, runs } = lab;
  const tally = new Tally(experiment.measures);
  for (let needed = STAGE.step; tally.runs < Math.min(needed, runs);) {
    await runner.tally(experiment, Math.min(runs, stageEnd(tally.runs, needed)), tally);
    needed = runner.isStopped() ? 0 : runsNeeded(tally, experiment.endings, precision);
    runner.expect(Math.min(needed, runs));
  }
  return tally;
}

/** An interval narrows as the square root of the runs, and faster than that near 0 and 100%. */
function runsNeeded(tally: Tally, endings: readonly string[], precision: number): number {
  const widest = Math.max(...endings.map((ending) => halfWidth(endingResult(tally, ending))));
  return tally.runs * (widest / precision) ** 2;
}

/** An early guess at the runs needed is rough, so a stage goes only so far. */
function stageEnd(played: number, needed: number): number {
  const end = Math.min(needed, Math.max(STAGE.step, played * STAGE.mostGrowth));
  return Math.ceil(end / STAGE.step) * STAGE.step;
}

function endingResult(tally: Tally, ending: string): EndingResult {
  const { count, firstRun } = tally.ending(ending);
  return { count, ...wilson(count, tally.runs), exampleRun: firstRun };
}

function measureResult(tally: Tally, measure: string, isLabel: boolean): MeasureResult {
  const counts = [...tally.valuesOf(measure)].map(([value, { count }]) => [value, count] as const);
  return { mean: isLabel ? null : meanOf(counts), histogram: Object.fromEntries(counts) };
}

function meanOf(counts: readonly (readonly [MeasureValue, number])[]): number | null {
  if (counts.length === 0 || counts.some(([value]) => typeof value !== "number")) return null;
  const sum = total(counts, ([value, count]) => Number(value) * count);
  return sum / total(counts, ([, count]) => count);
}
