import { refuse } from "../engine/refusal.js";
import type { Lab } from "./lab.js";
import { type Estimate, exactly } from "./statistics.js";
import { type Row, type Sweep, sweep, type Variation } from "./sweep.js";

export interface Target {
  readonly ending: string;
  readonly rate: number;
}

export interface Tuning extends Sweep, Estimate {
  readonly ending: string;
  readonly target: number;
  readonly value: Row["value"];
  /** Within five points of the target. */
  readonly near: boolean;
}

/** The slack forgives the rounding of 0.8 - 0.75. */
const NEAR = 0.05 + 1e-12;

/** Tries every value: caps make steps, and nothing says that a curve only rises. */
export async function tune(lab: Lab, variation: Variation, target: Target): Promise<Tuning> {
  const { rows, ...swept } = await sweep(lab, variation);
  const best = closest(rows, target);
  const found = {
    value: best.value,
    ...estimateIn(best, target),
    near: miss(best, target) <= NEAR,
  };
  return { ...swept, ending: target.ending, target: target.rate, ...found, rows };
}

function closest(rows: readonly Row[], target: Target): Row {
  const valid = rows.filter(({ error }) => error === undefined);
  const [best] = valid.sort((a, b) => miss(a, target) - miss(b, target));
  const cause = rows[0]?.error ?? "The work was stopped before the first value.";
  return best ?? refuse(`There is no value to choose. ${cause}`);
}

function miss(row: Row, target: Target): number {
  return Math.abs(estimateIn(row, target).rate - target.rate);
}

function estimateIn({ endings }: Row, { ending }: Target): Estimate {
  return endings[ending] ?? exactly(0);
}
