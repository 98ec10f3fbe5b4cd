import type { Character } from "../character/character.js";
import { Profile } from "../character/profile.js";
import { itemPowersOf } from "../magic/item-powers.js";
import { spellPowersOf } from "../magic/spell-powers.js";
import { type Action, joined } from "./action.js";
import { attacksOf } from "./attacks.js";
import { classPowersOf } from "./class-powers.js";
import { manoeuvresOf } from "./manoeuvres.js";
import type { Stock } from "./supplies.js";

/** A character at the gate: rested, and with everything they can do worked out. */
export interface Contender {
  readonly profile: Profile;
  readonly actions: readonly Action[];
  readonly stock: Stock;
}

const SOURCES = [attacksOf, classPowersOf, manoeuvresOf, spellPowersOf, itemPowersOf];

export function contenderOf(character: Character): Contender {
  const profile = Profile.of(character);
  const { actions, stock } = joined(SOURCES.map((source) => source(profile)));
  return { profile, actions, stock: new Map(stock) };
}
