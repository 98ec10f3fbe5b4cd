import { rollD20 } from "../../../engine/dice/d20.js";
import type { Random } from "../../../engine/dice/random.js";
import type { FirstStrike } from "../scenario/scenario.js";
import { meansHeroes } from "../scenario/side-words.js";
import type { Creature, Fight } from "./creature.js";

type Line = readonly Creature[];

export function turnOrder(first: FirstStrike, heroes: Line, foes: Line, fight: Fight): Creature[] {
  if (first !== "initiative")
    return heroesGoFirst(first, fight.random) ? [...heroes, ...foes] : [...foes, ...heroes];
  const order: Creature[] = [];
  const totals: number[] = [];
  for (const hero of heroes) place(hero, order, totals, fight.random);
  for (const foe of foes) place(foe, order, totals, fight.random);
  fight.report?.({ type: "initiative", order: order.map(({ id }) => id) });
  return order;
}

export function heroesGoFirst(first: FirstStrike, random: Random): boolean {
  return meansHeroes(first) || (first === "random" && random.chance(0.5));
}

/** Inserts each as they roll, highest first. Chance breaks a tie. */
function place(fighter: Creature, order: Creature[], totals: number[], random: Random): void {
  const total = rollD20(random) + fighter.facts.initiative;
  let at = totals.length;
  while (at > 0 && (totals[at - 1] ?? 0) < total) at--;
  let equal = 0;
  while (equal < at && totals[at - 1 - equal] === total) equal++;
  insert(totals, total, at);
  insert(order, fighter, equal > 0 ? at - equal + random.below(equal + 1) : at);
}

/** `splice` does the same, but is slow on lists this short. */
function insert<Item>(items: Item[], item: Item, at: number): void {
  items.push(item);
  for (let place = items.length - 1; place > at; place--) items[place] = items[place - 1] ?? item;
  items[at] = item;
}
