import { type Difficulty, difficultyOf } from "../games/battle/difficulty/hardship.js";
import type { Comparison } from "../lab/compare.js";

export interface LabelledComparison extends Comparison {
  /** Where both scenarios have a party. */
  readonly difficulty?: { readonly a: Difficulty; readonly b: Difficulty };
}

export function withLabels(found: Comparison): LabelledComparison {
  const [{ victory }, { anyDown }] = [found.endings, found.measures];
  if (!victory || !anyDown) return found;
  const label = (side: "a" | "b"): Difficulty => difficultyOf(victory[side], anyDown[side]);
  return { ...found, difficulty: { a: label("a"), b: label("b") } };
}
