import type { CharacterSheet } from "../character/character.js";
import { ArenaProfile } from "../character/profile.js";
import type { Kit } from "../gear/kit.js";
import { filledSlots, type Gear, MAIN_HAND, namesIn, OFF_HAND } from "../gear/slots.js";
import { Caster } from "../magic/caster.js";
import type { MetamagicRod } from "../magic/spell-powers.js";
import { itemNamed } from "./catalogue.js";

export function kitOf(gear: Gear): Kit {
  const effects = namesIn(gear).flatMap((name) => itemNamed(name).effect ?? []);
  const held = [gear[MAIN_HAND], gear[OFF_HAND], gear.armour];
  const [main, off, suit] = held.map((thing) => thing && itemNamed(thing.name));
  const [armour, shield] = [suit?.protection, off?.protection];
  const pieces = [armour, shield].filter((piece) => piece !== undefined);
  const isLight = (armour?.bulk ?? "light") === "light";
  return { effects, weapon: main?.arm, offHand: off?.arm, armour, shield, pieces, isLight };
}

/** Spell slots follow from class, scores and gear alone, in every edition. */
export function casterOf(character: CharacterSheet): Caster {
  return new Caster(ArenaProfile.from(character, kitOf(character.gear), []));
}

export function rodsIn(gear: Gear): MetamagicRod[] {
  return filledSlots(gear).flatMap(([slot, { name }]) => {
    const { metamagic } = itemNamed(name);
    return metamagic ? { slot, ...metamagic } : [];
  });
}
