import type { MeasureCounts } from "../../../engine/explanation.js";

export const DIFFICULTIES = ["easy", "medium", "hard", "deadly", "overwhelming"] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

/** How a party fares: our label, and the three chances behind it. */
export interface Hardship {
  readonly difficulty: Difficulty;
  readonly victory: number;
  readonly anyDown: number;
  readonly anyDeath: number;
}

export const LEAST_VICTORY = 0.75;
/** The chance of anyone dropping under which a fight is easy, medium and hard. */
const MOST_DOWN = [0.05, 0.25, 0.6];

export function hardshipIn(counts: MeasureCounts): Hardship {
  const victory = counts.endings("victory") / counts.runs;
  const anyDown = counts.total("anyDown") / counts.runs;
  const anyDeath = counts.total("anyDeath") / counts.runs;
  return { difficulty: difficultyOf(victory, anyDown), victory, anyDown, anyDeath };
}

export function difficultyOf(victory: number, anyDown: number): Difficulty {
  const passed = victory < LEAST_VICTORY ? 4 : MOST_DOWN.filter((most) => anyDown >= most).length;
  return DIFFICULTIES[passed] ?? "overwhelming";
}
