import type { Dice } from "../../../engine/dice.js";
import { total } from "../../../engine/total.js";
import { lands, type Profile } from "../character.js";
import type { Weapon } from "../weapon.js";
import { diceChances } from "./dice-chances.js";
import type { Chance } from "./distribution.js";

const D20 = Array.from({ length: 20 }, (_, at) => at + 1);

/** The damage of one blow, as the game's own armour rule, weapon and cap decide it. */
export function blowChances(weapon: Weapon, attacker: Profile, target: Profile): Chance[] {
  const rolls = target.armor === null ? [null] : D20;
  const hits = rolls
    .filter((roll) => lands(roll, attacker, target))
    .map((roll) => weapon.diceFor(roll));
  const wounds = [...new Set(hits)].flatMap((dice) =>
    capped(dice, hits.filter((rolled) => rolled === dice).length / rolls.length, target),
  );
  return [[0, 1 - hits.length / rolls.length], ...wounds];
}

export function meanBlow(weapon: Weapon, attacker: Profile, target: Profile): number {
  return total(blowChances(weapon, attacker, target), ([damage, chance]) => damage * chance);
}

function capped(dice: Dice, weight: number, { cap, fullHealth }: Profile): Chance[] {
  return diceChances(dice).map(([damage, chance]) => [
    cap.limit(damage, fullHealth),
    weight * chance,
  ]);
}
