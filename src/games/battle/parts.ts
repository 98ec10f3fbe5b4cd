import type { Dice } from "../../engine/dice/dice.js";
import type { GameOverRule } from "../../engine/game-over.js";
import { capOf, type DamageCap } from "./damage-cap.js";
import type { Side } from "./events.js";
import { GAME_OVER_RULES } from "./game-over-rules.js";
import type { Score } from "./score.js";
import { Weapon } from "./weapon.js";

/** The pieces that a variant of the battle may replace. */
export interface BattleParts {
  weapon(name: string | null, dice: Dice, criticalDice: Dice): Weapon;
  /** The cap on blows at that side, given the scenario's share for it. */
  cap(millionths: number, target: Side): DamageCap;
  readonly gameOverRules: readonly GameOverRule<Score>[];
}

export const STANDARD_PARTS: BattleParts = {
  weapon: (name, dice, criticalDice) => new Weapon(name, dice, criticalDice),
  cap: capOf,
  gameOverRules: GAME_OVER_RULES,
};
