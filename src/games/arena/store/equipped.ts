import type { CharacterSheet } from "../character/character.js";
import { ArenaProfile } from "../character/profile.js";
import { type Kit, kitFrom } from "../gear/kit.js";
import {
  filledSlots,
  type Gear,
  MAIN_HAND,
  namesIn,
  OFF_HAND,
  type Possession,
} from "../gear/slots.js";
import { Caster } from "../magic/caster.js";
import type { MetamagicRod } from "../magic/spell-powers.js";
import { itemNamed } from "./catalogue.js";
import type { Item } from "./item.js";

export function kitOf(gear: Gear): Kit {
  const effects = namesIn(gear).flatMap((name) => itemNamed(name).effect ?? []);
  const [main, off, suit] = [gear[MAIN_HAND], gear[OFF_HAND], gear.armour].map(itemOf);
  const hands = { weapon: main?.arm, offHand: off?.arm, shield: off?.protection };
  return kitFrom({ effects, armour: suit?.protection, ...hands });
}

function itemOf(held: Possession | undefined): Item | undefined {
  return held && itemNamed(held.name);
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
