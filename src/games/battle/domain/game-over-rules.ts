import type { GameOverRule } from "../../../engine/game-over.js";
import type { Score } from "./score.js";

/** In the order in which they are asked. */
export const GAME_OVER_RULES: readonly GameOverRule<Score>[] = [
  { ending: "hero-dead", isMet: (score) => score.healthLeft === 0 },
  { ending: "innocent-killed", isMet: (score) => score.innocentsKilled > 0 },
  { ending: "victory", isMet: (score) => score.kills === score.enemies },
];
