import type { CharacterSheet, Experience } from "../character/character.js";
import type { Physique } from "../character/physique.js";
import type { ArenaProfile } from "../character/profile.js";
import { armourClassOf } from "../combat/defence.js";
import { fullRoutine } from "../combat/routines.js";
import { MAIN_HAND, OFF_HAND } from "../gear/slots.js";

/** What the roster says of someone. */
export type RosterEntry = Pick<
  CharacterSheet,
  "name" | "gender" | "class" | "race" | "level" | "alignment"
>;

/** What gear does for someone, in the figures that matter most. */
export interface KeyFigures {
  readonly health: number;
  readonly armorClass: number;
  readonly weapon: string;
  /** The bonus of each strike of a full attack. */
  readonly attacks: readonly number[];
  readonly dice: string;
  readonly damageBonus: number;
}

/** What can be told of someone by looking. Height is in inches and weight in pounds. */
export interface Appearance extends Physique {
  /** The names of their armour, their shield and their weapons. */
  readonly bears: readonly string[];
  readonly experience: Experience;
  /** How their gear works against them. */
  readonly warnings: readonly string[];
}

export type FightCard = RosterEntry & KeyFigures & Appearance;

export function rosterEntryOf(who: CharacterSheet): RosterEntry {
  const { name, gender, race, level, alignment } = who;
  return { name, gender, class: who.class, race, level, alignment };
}

/** "level 3 dwarf fighter". */
export function callingOf({ level, race, class: name }: RosterEntry): string {
  return `level ${level} ${race} ${name}`;
}

export function figuresOf(profile: ArenaProfile): KeyFigures {
  const routine = fullRoutine(profile);
  const { name: weapon, dice, damage: damageBonus } = routine[0];
  const attacks = routine.map(({ bonus }) => bonus);
  const [health, armorClass] = [profile.hitPoints, armourClassOf(profile)];
  return { health, armorClass, weapon, attacks, dice: dice.text, damageBonus };
}

export function cardOf(profile: ArenaProfile): FightCard {
  return { ...rosterEntryOf(profile.character), ...figuresOf(profile), ...appearanceOf(profile) };
}

export function warningsOf({ innate }: ArenaProfile): string[] {
  return innate.flatMap(({ warning }) => warning ?? []);
}

function appearanceOf(profile: ArenaProfile): Appearance {
  const { height, weight, age, gear, experience = "veteran" } = profile.character;
  const bears = [gear.armour, gear[MAIN_HAND], gear[OFF_HAND]].flatMap((held) => held?.name ?? []);
  return { height, weight, age, bears, experience, warnings: warningsOf(profile) };
}
