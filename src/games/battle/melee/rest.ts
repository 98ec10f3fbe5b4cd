import { Dice } from "../../../engine/dice/dice.js";
import type { Random } from "../../../engine/dice/random.js";
import { Percentage } from "../../../engine/percentage.js";
import { refuse } from "../../../engine/refusal.js";
import { MOMENTS } from "../language/moments.js";
import type { Creature, Fight, HitDice } from "./creature.js";
import { restore } from "./hurt.js";
import type { Period } from "./pool.js";
import { alone } from "./scene.js";
import { remove } from "./statuses.js";
import { fire } from "./triggers.js";

export interface Rest {
  readonly kind?: "short" | "long";
  /** How much health it gives one member. */
  readonly recovery: (member: Creature, random: Random) => number;
}

export const LONG_RESTS = Symbol("long rests");
const DICE_SPENT = Symbol("hit dice spent");
/** Someone with no hit dice has their full health to spend in a day, in this many parts. */
const PARTS = 4;

export function restOf(text: string): Rest | undefined {
  const word = text.toLowerCase().replace(/ rest$/, "");
  if (word === "none") return undefined;
  if (word === "short") return { kind: word, recovery: spendHitDice };
  if (word === "long") return { kind: word, recovery: sleep };
  if (!/[\d%]/.test(text))
    refuse(`"${text}" is no rest: write short, long, a number, dice, 25% or none`);
  return { recovery: /^[\d.\s]+%$/.test(text) ? shareOfHealth(text) : rolled(text) };
}

export function takeRest(rest: Rest, heroes: readonly Creature[], fight: Fight): void {
  const { kind } = rest;
  fight.report?.({ type: "rest-started", ...(kind && { kind }) });
  for (const hero of heroes.filter(({ isDead }) => !isDead)) recover(hero, rest, fight);
}

function recover(hero: Creature, { kind, recovery }: Rest, fight: Fight): void {
  pass("rest", hero, fight);
  if (kind === "long") pass("game", hero, fight);
  fire(MOMENTS.rest, hero, alone(hero, fight));
  const amount = restore(hero, recovery(hero, fight.random), alone(hero, fight));
  fight.report?.({ type: "rested", target: hero.id, amount, health: hero.health });
}

/** The end of a period refills its pools, and ends the statuses that last no longer. */
export function pass(period: Period, hero: Creature, fight: Fight): void {
  for (const status of hero.statuses) if (status.kind.lasts === period) remove(status, fight);
  hero.refill(period);
}

function shareOfHealth(text: string): Rest["recovery"] {
  const share = Percentage.parse(text);
  return ({ fullHealth }) => share.shareOf(fullHealth);
}

function rolled(text: string): Rest["recovery"] {
  const dice = Dice.parse(text);
  return (_member, random) => dice.roll(random);
}

/** A die is spent while its mean would not be wasted. */
function spendHitDice(hero: Creature, random: Random): number {
  const { sides, bonus } = hitDiceOf(hero);
  const wanted = hero.fullHealth - hero.health - ((sides + 1) / 2 + bonus);
  let gain = 0;
  while (hitDiceLeft(hero) > 0 && gain <= wanted) {
    gain += Math.max(0, random.roll(sides) + bonus);
    hero.remember(DICE_SPENT, hero.recall(DICE_SPENT) + 1);
  }
  return gain;
}

/** Half of the hit dice return. */
function sleep(hero: Creature): number {
  const regained = Math.max(1, Math.floor(hitDiceOf(hero).count / 2));
  hero.remember(DICE_SPENT, Math.max(0, hero.recall(DICE_SPENT) - regained));
  hero.remember(LONG_RESTS, hero.recall(LONG_RESTS) + 1);
  hero.renew();
  return hero.fullHealth;
}

export function hitDiceLeft(hero: Creature): number {
  return hitDiceOf(hero).count - hero.recall(DICE_SPENT);
}

function hitDiceOf({ facts: { hitDice, spec } }: Creature): HitDice {
  return hitDice ?? { count: PARTS, sides: 1, bonus: Math.ceil(spec.health / PARTS) - 1 };
}

export function hitDiceIn({ terms: [term], bonus }: Dice): HitDice | undefined {
  return term && { count: term.count, sides: term.sides, bonus: Math.round(bonus / term.count) };
}
