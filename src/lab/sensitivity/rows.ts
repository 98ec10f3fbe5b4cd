import type { Difference } from "../paired.js";
import { type Estimate, excludesZero, type Interval } from "../statistics.js";
import type { NumberSteps } from "./steps.js";

/** How far a step moves the ending's rate. The interval is of that difference. */
export interface RateChange extends Interval {
  readonly difference: number;
}

/** A step that makes the scenario invalid has null for its rate and its change. */
export interface SensitivityRow extends NumberSteps {
  readonly lower: number | null;
  readonly higher: number | null;
  readonly lowerChange: RateChange | null;
  readonly higherChange: RateChange | null;
  /** False if both changes are too small to be distinguished from 0. */
  readonly real: boolean;
}

export interface StepEffects {
  /** The rate of the unchanged scenario. */
  readonly base: Estimate;
  readonly rows: SensitivityRow[];
}

export function rowOf(steps: NumberSteps, down?: Difference, up?: Difference): SensitivityRow {
  const rates = { lower: down?.b ?? null, higher: up?.b ?? null };
  const real = [down, up].some((found) => found && excludesZero(found));
  return { ...steps, ...rates, lowerChange: changeOf(down), higherChange: changeOf(up), real };
}

/** The real effects first, and within each kind the largest first. */
export function ranked(rows: readonly SensitivityRow[]): SensitivityRow[] {
  return rows.toSorted((a, b) => Number(b.real) - Number(a.real) || effectOf(b) - effectOf(a));
}

/** The length of its bar in a tornado chart: from the lowest of its three rates to the highest. */
export function effectOf({ lowerChange, higherChange }: SensitivityRow): number {
  const changes = [0, lowerChange?.difference ?? 0, higherChange?.difference ?? 0];
  return Math.max(...changes) - Math.min(...changes);
}

function changeOf(found?: Difference): RateChange | null {
  return found ? { difference: found.difference, low: found.low, high: found.high } : null;
}
