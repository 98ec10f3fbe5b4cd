import { rollD20 } from "../../../engine/dice/d20.js";
import type { Random } from "../../../engine/dice/random.js";
import { type FirstStrike, meansHeroes } from "../scenario/scenario.js";
import type { Creature, Fight } from "./creature.js";

type Line = readonly Creature[];

export function turnOrder(first: FirstStrike, heroes: Line, foes: Line, fight: Fight): Creature[] {
  if (first !== "initiative")
    return heroesGoFirst(first, fight.random) ? [...heroes, ...foes] : [...foes, ...heroes];
  const order: Creature[] = [];
  for (const hero of heroes) place(hero, order, fight.random);
  for (const foe of foes) place(foe, order, fight.random);
  fight.report?.({ type: "initiative", order: order.map(({ id }) => id) });
  return order;
}

export function heroesGoFirst(first: FirstStrike, random: Random): boolean {
  return meansHeroes(first) || (first === "random" && random.chance(0.5));
}

/** Inserts each as they roll, highest first. Chance breaks a tie. */
function place(fighter: Creature, order: Creature[], random: Random): void {
  const total = (fighter.initiative = rollD20(random) + fighter.facts.initiative);
  let at = order.push(fighter) - 1;
  for (; at > 0 && totalAt(at - 1, order) < total; at--) order[at] = order[at - 1] as Creature;
  let equal = 0;
  while (equal < at && totalAt(at - 1 - equal, order) === total) equal++;
  const end = equal > 0 ? at - equal + random.below(equal + 1) : at;
  for (; at > end; at--) order[at] = order[at - 1] as Creature;
  order[at] = fighter;
}

function totalAt(at: number, order: Line): number {
  return (order[at] as Creature).initiative;
}
