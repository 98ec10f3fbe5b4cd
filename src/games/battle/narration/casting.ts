import type { Introduction } from "../domain/events.js";
import type { CastEntry } from "../scenario/cast.js";
import type { FighterSpec, Sentences } from "../scenario/scenario.js";
import { verbatim } from "./claims.js";
import { GENERAL_VOICES } from "./phrases/general.js";
import { WEAPON_VOICES } from "./phrases/weapons.js";
import type { Moment, Persona, Phrases, Tale, FighterVoice, WeaponVoice } from "./voice.js";

type ByKey<Value> = Partial<Record<string, Value>>;

/** The phrases for one entry of the cast, from the most personal to the most general. */
export interface Casting {
  readonly spec: FighterSpec;
  /** The fighter's `lines` in the scenario. */
  readonly own: FighterVoice;
  readonly persona?: Persona;
  /** These phrases do not name who strikes whom, so they are used only in a duel. */
  readonly inDuel: FighterVoice;
  readonly general: FighterVoice;
}

export function castingOf({ fighter: spec, side }: CastEntry, tale: Tale): Casting {
  const persona = tale.cast.find(
    (each) => each.name === spec.name && each.side === side && each.weapon === spec.weapon,
  );
  const [own, inDuel] = [phrasesIn(spec.lines), tale.sides[side] ?? {}];
  return { spec, own, persona, inDuel, general: GENERAL_VOICES[side] };
}

export function weaponVoiceOf({ weapon }: Pick<Introduction, "weapon">): WeaponVoice | undefined {
  return WEAPON_VOICES.find((voice) => voice.weapon === weapon);
}

/** A scenario's own sentences, for each moment or ending that has some. */
export function phrasesIn(written: ByKey<Sentences> = {}): ByKey<Phrases> {
  const listOf = (sentences: Sentences = []): Phrases => [sentences].flat().map(verbatim);
  return Object.fromEntries(Object.entries(written).map(([key, given]) => [key, listOf(given)]));
}

/** The lists that these voices have for these moments, voice by voice. */
export function listsFor(
  moments: readonly Moment[],
  voices: readonly (FighterVoice | undefined)[],
): Phrases[] {
  const lists: Phrases[] = [];
  for (const voice of voices)
    for (const moment of moments) if (voice?.[moment]?.length) lists.push(voice[moment]);
  return lists;
}
