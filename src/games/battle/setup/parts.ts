import type { Dice } from "../../../engine/dice/dice.js";
import type { GameOverRule } from "../../../engine/game-over.js";
import { Percentage } from "../../../engine/percentage.js";
import { type DamageCap, ShareOfHealthCap } from "../domain/damage-cap.js";
import type { Faction } from "../domain/events.js";
import { GAME_OVER_RULES } from "../domain/game-over-rules.js";
import type { Score } from "../domain/score.js";
import { Weapon } from "../domain/weapon.js";
import type { Ability } from "../language/ability.js";

/** The pieces that a variant of the battle may replace. */
export interface BattleParts {
  weapon(name: string | null, dice: Dice, criticalDice: Dice): Weapon;
  /** The cap on blows at that side, given the scenario's share for it. */
  cap(millionths: number, target: Faction): DamageCap;
  readonly gameOverRules: readonly GameOverRule<Score>[];
  /** What a module adds to the language of rules. */
  readonly abilities?: readonly Ability[];
}

export const STANDARD_PARTS: BattleParts = {
  weapon: (name, dice, criticalDice) => new Weapon(name, dice, criticalDice),
  cap: (millionths) => new ShareOfHealthCap(Percentage.ofMillionths(millionths)),
  gameOverRules: GAME_OVER_RULES,
};
