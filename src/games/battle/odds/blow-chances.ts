import type { Dice } from "../../../engine/dice/dice.js";
import { total } from "../../../engine/total.js";
import { lands, type Profile } from "../character.js";
import type { Weapon } from "../weapon.js";
import { diceChances, meanUpTo } from "./dice-chances.js";
import type { Chance } from "./distribution.js";

const D20 = Array.from({ length: 20 }, (_, at) => at + 1);

/** The damage of one blow, as the game's own armour rule, weapon and cap decide it. */
export function blowChances(weapon: Weapon, attacker: Profile, target: Profile): Chance[] {
  const hits = hitChances(weapon, attacker, target);
  const wounds = hits.flatMap(([dice, chance]) => capped(dice, chance, target));
  return [[0, 1 - total(hits, ([, chance]) => chance)], ...wounds];
}

export function meanBlow(weapon: Weapon, attacker: Profile, target: Profile): number {
  const ceiling = target.cap.limit(Infinity, target.fullHealth);
  const hits = hitChances(weapon, attacker, target);
  return total(hits, ([dice, chance]) => chance * meanUpTo(ceiling, dice));
}

/** The dice that a blow may roll, each with the chance that it lands and rolls them. */
function hitChances(weapon: Weapon, attacker: Profile, target: Profile): [Dice, number][] {
  const rolls = target.armor === null ? [null] : D20;
  const landing = rolls.filter((roll) => lands(roll, attacker, target));
  const hits = landing.map((roll) => weapon.diceFor(roll));
  const chanceOf = (dice: Dice): number => hits.filter((hit) => hit === dice).length / rolls.length;
  return [...new Set(hits)].map((dice) => [dice, chanceOf(dice)]);
}

function capped(dice: Dice, weight: number, { cap, fullHealth }: Profile): Chance[] {
  return diceChances(dice).map(([damage, chance]) => [
    cap.limit(damage, fullHealth),
    weight * chance,
  ]);
}
