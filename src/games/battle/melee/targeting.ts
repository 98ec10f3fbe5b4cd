import type { TargetRule } from "../scenario/scenario.js";
import type { Creature, Fight, Targeting } from "./creature.js";

export const TARGETING: Readonly<Record<TargetRule, Targeting>> = {
  first: (among) => placed(0, among),
  weakest,
  strongest: highest(({ health }) => health),
  // Rolls nothing if only one is left.
  random: (among, { random }) => placed(among.length > 1 ? random.below(among.length) : 0, among),
  threat: highest(threatOf),
};

/** The lowest share of full health. */
export const NEEDIEST = highest(({ health, fullHealth }) => -health / fullHealth);

export function pickSeveral(
  count: number,
  from: Creature[],
  by: Targeting,
  fight: Fight,
): Creature[] {
  if (count === 1) return [by(from, fight)];
  const picked: Creature[] = [];
  while (picked.length < count) picked.push(...from.splice(from.indexOf(by(from, fight)), 1));
  return picked;
}

/** Whoever cannot act deals nothing for now. */
function threatOf(creature: Creature, fight: Fight): number {
  const { blueprint, health } = creature;
  return fight.canAct(creature) ? (blueprint.threat + 1) / health : -health;
}

/** Spelled out, because a plain party asks it for every blow. */
function weakest(among: readonly Creature[]): Creature {
  let best = placed(0, among);
  for (const other of among) if (other.health < best.health) best = other;
  return best;
}

/** Ties go to the first listed. */
function highest(scoreOf: (creature: Creature, fight: Fight) => number): Targeting {
  return (among, fight) => {
    let [best, top] = [placed(0, among), -Infinity];
    for (const other of among) {
      const score = scoreOf(other, fight);
      if (score > top) [best, top] = [other, score];
    }
    return best;
  };
}

function placed(at: number, among: readonly Creature[]): Creature {
  const creature = among[at];
  if (!creature) throw new RangeError("There is nobody left to pick.");
  return creature;
}
