import { normalizeName } from "../../../text/words.js";

export const ABILITIES = "strength dexterity constitution intelligence wisdom charisma".split(" ");
export const SIZES = ["tiny", "small", "medium", "large", "huge", "gargantuan"] as const;

/** The form in which two spellings of a type, a status or an ability are equal. */
export function normalizeWord(word: string): string {
  const plain = normalizeName(word).replace(/ysed$/, "yzed");
  return interned(ABILITIES.includes(plain) ? plain.slice(0, 3) : plain);
}

/** As a property's key, equal texts are one object, so a fight compares them in one step. */
function interned(text: string): string {
  return Object.keys({ [text]: 0 })[0] ?? text;
}

export const CONDITIONS = `blinded charmed deafened frightened grappled incapacitated invisible
  paralyzed petrified poisoned prone restrained stunned unconscious`.split(/\s+/);

export const DAMAGE_TYPES = `acid bludgeoning cold fire force lightning necrotic piercing poison
  psychic radiant slashing thunder`.split(/\s+/);

export const CREATURE_TYPES = `aberration beast celestial construct dragon elemental fey fiend giant
  humanoid monstrosity ooze plant undead`.split(/\s+/);
