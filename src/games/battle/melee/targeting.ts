import type { Random } from "../../../engine/dice/random.js";
import type { TargetRule } from "../language/specs.js";
import type { Creature, Fight, Scene, Targeting } from "./creature.js";

type Line = readonly Creature[];

export const TARGETING: Readonly<Record<TargetRule, Targeting>> = {
  first: (among) => placed(0, among),
  weakest,
  strongest: highest(({ health }) => health),
  random: (among, { random }) => anyOf(among, random),
  threat: highest(threatOf),
};

/** The lowest share of full health. */
export const NEEDIEST = highest(({ health, fullHealth }) => -health / fullHealth);

/** With no rule given, the actor picks by their own. */
export function pickSome(count: number, from: Line, scene: Scene, by?: Targeting): Line {
  if (count === 1) return [pickOne(from, scene, by)];
  const left = [...from];
  const picked: Creature[] = [];
  while (picked.length < count)
    picked.push(...left.splice(left.indexOf(pickOne(left, scene, by)), 1));
  return picked;
}

function pickOne(from: readonly Creature[], { actor, fight }: Scene, by?: Targeting): Creature {
  return by ? by(from, fight) : actor.pick(from, fight);
}

/** Rolls nothing if only one is left. */
function anyOf(among: readonly Creature[], random: Random): Creature {
  return placed(among.length > 1 ? random.below(among.length) : 0, among);
}

/** Whoever cannot act deals nothing for now. */
function threatOf(creature: Creature, fight: Fight): number {
  const { facts, health } = creature;
  return fight.canAct(creature) ? (facts.threat + 1) / health : -health;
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
    const scores = among.map((one) => scoreOf(one, fight));
    return placed(scores.indexOf(Math.max(...scores)), among);
  };
}

function placed(at: number, among: readonly Creature[]): Creature {
  const creature = among[at];
  if (!creature) throw new RangeError("There is nobody left to pick.");
  return creature;
}
