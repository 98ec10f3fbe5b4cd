import type { CharacterSheet } from "../character/character.js";
import { ArenaProfile } from "../character/profile.js";
import { RACES } from "../character/races.js";
import type { Kit } from "../gear/kit.js";
import { kitOf } from "../store/equipped.js";
import type { Item } from "../store/item.js";
import { type ItemProperty, propertyNamed } from "../store/properties.js";
import { featNamed, grantedFeats } from "./feats.js";
import type { ArenaFeature, Feat } from "./feature.js";

/** The entries that a bout is played by. */
export interface Ruleset {
  readonly features: readonly ArenaFeature[];
  readonly feats: readonly Feat[];
  readonly properties: readonly ItemProperty[];
}

export function profileOf(character: CharacterSheet, { features }: Ruleset): ArenaProfile {
  const kit = kitOf(character.gear);
  const granted = grantedFeats(character, kit.isLight);
  const feats = [...character.feats.filter((feat) => !granted.includes(feat)), ...granted];
  const race = { name: character.race, bonuses: RACES[character.race].bonuses };
  const held = features.filter((feature) => isHeld(feature, character, kit));
  const grown = held.map((it) => (it.grows ? { ...it, bonuses: it.grows(character) } : it));
  return ArenaProfile.from(character, kit, [race, ...grown, ...feats.map(featNamed)]);
}

function isHeld({ levels, needs }: ArenaFeature, character: CharacterSheet, kit: Kit): boolean {
  const from = levels ? (levels[character.class] ?? Infinity) : 0;
  return character.level >= from && (needs?.(kit, character) ?? true);
}

export function isStocked({ forging }: Item, { properties }: Ruleset): boolean {
  return (forging?.properties ?? []).every((name) => properties.includes(propertyNamed(name)));
}
