import type { Gear } from "../gear/slots.js";
import type { SaveKind, Scores } from "../stats/abilities.js";
import type { Skill } from "../stats/skills.js";
import { CLASSES, type ClassName, type Morals } from "./classes.js";
import type { Gender, Kin, RaceName } from "./races.js";

export const TOP_LEVEL = 20;

/** A challenger's skill in tactics. Each step wastes one more round in four on threats. */
export const EXPERIENCES = ["veteran", "seasoned", "green", "raw"] as const;
export type Experience = (typeof EXPERIENCES)[number];

export const STYLES = ["two weapons", "archery"] as const;
export type Style = (typeof STYLES)[number];

/** Who someone is before any training. Height is in inches and weight in pounds. */
export interface Identity {
  readonly name: string;
  readonly class: ClassName;
  readonly race: RaceName;
  readonly gender: Gender;
  readonly alignment: Morals;
  readonly height: number;
  readonly weight: number;
  readonly age: number;
}

/** What was rolled, picked and bought, as a save holds it. An ArenaProfile works out the rest. */
export interface CharacterSheet extends Identity {
  readonly level: number;
  /** With race, age and increases, but without magic. */
  readonly scores: Scores;
  /** The hit die of each level. */
  readonly hitRolls: readonly number[];
  readonly feats: readonly string[];
  readonly skills: Readonly<Partial<Record<Skill, number>>>;
  /** What is left to spend of the latest level's points. */
  readonly skillPoints: number;
  /** A ranger's favoured enemies, once for each step of the bonus. */
  readonly enemies: readonly Kin[];
  readonly style?: Style;
  /** For the classes that learn their spells one by one. */
  readonly known: readonly string[];
  /** For each level of slot from 0, the spells in it. */
  readonly prepared: readonly (readonly string[])[];
  readonly gear: Gear;
  /** Left out: a veteran. */
  readonly experience?: Experience;
}

export const IDLING_CYCLE = 4;

/** How many rounds they waste, at the start of every cycle. */
export function idleRoundsOf({
  experience = "veteran",
}: Pick<CharacterSheet, "experience">): number {
  return EXPERIENCES.indexOf(experience);
}

export function baseAttackOf({ class: name, level }: CharacterSheet): number {
  return Math.floor(level * CLASSES[name].attackRate);
}

export function baseSaveOf({ class: name, level }: CharacterSheet, kind: SaveKind): number {
  const { goodSaves } = CLASSES[name];
  return goodSaves.includes(kind) ? 2 + Math.floor(level / 2) : Math.floor(level / 3);
}

export function ranksIn({ skills }: CharacterSheet, skill: Skill): number {
  return skills[skill] ?? 0;
}

/** How many of these levels someone has reached. */
export function milestones(level: number, levels: readonly number[]): number {
  return levels.filter((milestone) => level >= milestone).length;
}

export const LONGEST_NAME = 40;

/** Why a name will not do, if it will not. Any other is fine: it is never used as a path. */
export function nameObjection(text: string): string | undefined {
  // By code points, as the formats of scenarios and saves count them.
  const { length } = [...text.trim()];
  if (length === 0 || length > LONGEST_NAME) return `A name has 1 to ${LONGEST_NAME} characters.`;
  return /\p{Cc}/u.test(text) ? "A name cannot hold control characters." : undefined;
}
