import type { GameOverRule } from "../../../engine/game-over.js";
import type { Score } from "./score.js";

/** Checked in this order. The first that is met ends the game. */
export const GAME_OVER_RULES: readonly GameOverRule<Score>[] = [
  { ending: "hero-dead", isMet: (score) => score.healthLeft === 0 },
  { ending: "innocent-killed", isMet: (score) => score.innocentsKilled > 0 },
  { ending: "victory", isMet: (score) => score.kills === score.enemies && !score.isStalemate },
];
