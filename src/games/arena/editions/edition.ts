import type { Random } from "../../../engine/dice/random.js";
import type { CharacterSheet, Experience, Identity } from "../character/character.js";
import type { ClassName } from "../character/classes.js";
import type { Origin, Physique } from "../character/physique.js";
import type { Ruleset } from "../features/ruleset.js";
import type { Scores } from "../stats/abilities.js";
import type { Curriculum } from "../training/lesson.js";
import { wealthOf, worthOf } from "../training/outfitter.js";
import type { WishLists } from "../training/wish-lists.js";
import type { CareerTerms, Difficulty } from "./terms.js";

/** The gladiator for whom a ladder is drawn. */
export interface Entrant {
  readonly gladiator: CharacterSheet;
  readonly terms: CareerTerms;
}

/** What one challenger is made from. */
export interface Calibre {
  readonly physiqueOf: (origin: Origin, random: Random) => Physique;
  /** With race and age, before training. */
  readonly scoresOf: (identity: Identity) => Scores;
  /** What one of this class has to spend on gear, in copper. */
  readonly budgetOf: (name: ClassName) => number;
  readonly experience?: Experience;
  /** How many are looked at before a mismatch is settled for. */
  readonly tries: number;
}

/** All that one edition of the arena differs in. The rules ask it, and never which one it is. */
export interface ArenaEdition extends Ruleset, Curriculum {
  readonly difficulties: readonly Difficulty[];
  readonly wishLists: WishLists;
  /** A build whose hands can hold all its gear holds it in the order of its list. */
  readonly keepsGearOrder?: true;
  /** `height` runs from 0 for the first challenger of a ladder to 1 for the last. */
  readonly calibreOf: (entrant: Entrant, height: number) => Calibre;
}

/** Each point of advantage multiplies a challenger's wealth by this. */
const WEALTH_A_POINT = 1.25;

/** Before handicaps, a challenger's budget is at least this share of the gladiator's gear. */
const RIVALRY = 0.8;

/** Wagers make a gladiator rich long before their level would, and the rich draw rich rivals. */
export function budgetAt(advantage: number, { gladiator, terms }: Entrant): Calibre["budgetOf"] {
  const means = (WEALTH_A_POINT ** advantage * terms.challengers.wealth) / 100;
  const rivalry = RIVALRY * worthOf(gladiator.gear);
  return (name) => means * Math.max(wealthOf(name, gladiator.level), rivalry);
}

export function between(start: number, end: number, share: number): number {
  return start + (end - start) * share;
}
