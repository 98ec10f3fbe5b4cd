import { setImmediate } from "node:timers/promises";
import { refusalOrRethrow, Refusal } from "../engine/refusal.js";
import { byName, type Lab, type Provenance, provenance } from "./lab.js";
import { solve } from "./odds.js";
import { Experiment } from "./running/experiment.js";
import { type Estimate, exactly, wilson } from "./statistics.js";

export interface Variation {
  readonly path: string;
  readonly values: readonly string[];
  /** Throws a Refusal where the value makes the scenario invalid. */
  scenarioAt(value: string): unknown;
}

type Rates = Readonly<Record<string, Estimate>>;

export interface Row {
  readonly value: number | string;
  /** Empty where there is an error. */
  readonly endings: Rates;
  readonly error?: string;
}

export interface Sweep extends Partial<Provenance> {
  readonly game: string;
  readonly path: string;
  readonly method: "exact" | "simulated";
  readonly rows: readonly Row[];
}

/** One method serves every row, so that the rows can be compared. */
export async function sweep(lab: Lab, variation: Variation): Promise<Sweep> {
  try {
    return await exactSweep(lab, variation);
  } catch (error) {
    if (error instanceof Refusal) return simulatedSweep(lab, variation);
    throw error;
  }
}

async function exactSweep(lab: Lab, variation: Variation): Promise<Sweep> {
  const rows = await rowsOf(lab, variation, (scenario) => exactRates(lab, scenario));
  const { game, partial } = provenance(lab, lab.runs);
  return { game, ...(partial && { partial }), path: variation.path, method: "exact", rows };
}

async function simulatedSweep(lab: Lab, variation: Variation): Promise<Sweep> {
  const rows = await rowsOf(lab, variation, (scenario) => simulatedRates(lab, scenario));
  return { ...provenance(lab, lab.runs), path: variation.path, method: "simulated", rows };
}

type Rater = (scenario: unknown) => Promise<Rates>;

/** A row that Ctrl-C cut short is left out: it would not have had the same runs. */
async function rowsOf({ runner, runs }: Lab, variation: Variation, ratesOf: Rater): Promise<Row[]> {
  const rows: Row[] = [];
  runner.begin(runs * variation.values.length);
  for (const text of variation.values) {
    const row = await rowAt(text, variation, ratesOf);
    if (runner.isStopped()) break;
    rows.push(row);
  }
  return rows;
}

async function rowAt(text: string, variation: Variation, ratesOf: Rater): Promise<Row> {
  const value =
    String(Number(text)) === text && Number.isFinite(Number(text)) ? Number(text) : text;
  const { scenario, error } = attempt(variation, text);
  return error ? { value, endings: {}, error } : { value, endings: await ratesOf(scenario) };
}

function attempt(variation: Variation, text: string): { scenario?: unknown; error?: string } {
  try {
    return { scenario: variation.scenarioAt(text) };
  } catch (error) {
    return { error: refusalOrRethrow(error) };
  }
}

async function exactRates({ rulebook, runner, runs }: Lab, scenario: unknown): Promise<Rates> {
  // Waiting a turn lets Ctrl-C be heard.
  await setImmediate();
  const { endings } = await solve(rulebook, scenario);
  runner.advance(runs);
  return byName(Object.keys(endings), (ending) => exactly(endings[ending]!));
}

async function simulatedRates(
  { rulebook, runner, seed, runs }: Lab,
  scenario: unknown,
): Promise<Rates> {
  const experiment = new Experiment(rulebook, { seed, scenario });
  const tally = await runner.tally(experiment, runs);
  return byName(experiment.endings, (ending) => wilson(tally.ending(ending).count, tally.runs));
}
