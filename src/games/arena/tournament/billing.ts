import type { Character } from "../character/character.js";
import type { Profile } from "../character/profile.js";
import { armourClassOf } from "../combat/defence.js";
import { fullRoutine } from "../combat/routines.js";
import type { Strike } from "../combat/strike.js";

/** What the roster says of someone. */
export type Billing = Pick<Character, "name" | "gender" | "class" | "race" | "level" | "alignment">;

/** What gear does for someone, in the figures that matter most. */
export interface Figures {
  readonly health: number;
  readonly armorClass: number;
  readonly weapon: string;
  /** The bonus of each strike of a full attack. */
  readonly attacks: readonly number[];
  readonly dice: string;
  readonly damageBonus: number;
}

export type Card = Billing & Figures;

export function billingOf({
  name,
  gender,
  class: calling,
  race,
  level,
  alignment,
}: Character): Billing {
  return { name, gender, class: calling, race, level, alignment };
}

export function figuresOf(profile: Profile): Figures {
  const routine = fullRoutine(profile);
  const { name: weapon, dice, damage: damageBonus } = routine[0] as Strike;
  const attacks = routine.map(({ bonus }) => bonus);
  const defence = { health: profile.hitPoints, armorClass: armourClassOf(profile) };
  return { ...defence, weapon, attacks, dice: dice.text, damageBonus };
}

export function cardOf(profile: Profile): Card {
  return { ...billingOf(profile.character), ...figuresOf(profile) };
}
