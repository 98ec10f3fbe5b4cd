import type { CharacterSheet } from "../character/character.js";
import type { Caster } from "../magic/caster.js";
import type { Spell } from "../magic/spell.js";
import { casterOf } from "../store/equipped.js";

/** Worth having again and again. Best first. */
const STAPLES = [
  "meteor swarm",
  "implosion",
  "polar ray",
  "finger of death",
  "disintegrate",
  "harm",
  "slay living",
  "cone of cold",
  "flame strike",
  "fireball",
  "scorching ray",
  "searing light",
  "shout",
  "call lightning",
  "hold person",
  "sound burst",
  "magic missile",
  "produce flame",
  "hideous laughter",
  "shocking grasp",
  "burning hands",
  "acid arrow",
  "inflict light wounds",
  "ray of frost",
];

/** Worth having once. Best first. */
const EXTRAS = [
  "power word kill",
  "heal",
  "fire storm",
  "greater heroism",
  "stoneskin",
  "divine power",
  "cure critical wounds",
  "haste",
  "cure serious wounds",
  "hold person",
  "hideous laughter",
  "mage armour",
  "shield",
  "barkskin",
  "bull's strength",
  "divine favour",
  "heroism",
  "cure moderate wounds",
  "cure light wounds",
  "shield of faith",
  "blur",
  "flare",
];

function bestOf(ranking: readonly string[], spells: readonly Spell[]): string | undefined {
  return ranking.find((name) => spells.some((spell) => spell.name === name));
}

/** A staple for each level first, and then the extras. */
export function adviseLearning(caster: Caster, open: readonly Spell[]): string | undefined {
  const top = Math.max(...open.map((spell) => caster.levelOf(spell)));
  const highest = open.filter((spell) => caster.levelOf(spell) === top);
  const known = caster.castable().filter((spell) => caster.levelOf(spell) === top);
  const ranking = bestOf(STAPLES, known) ? [...EXTRAS, ...STAPLES] : [...STAPLES, ...EXTRAS];
  return bestOf(ranking, highest) ?? highest[0]?.name;
}

/** For all the slots of one level: the best staple, with an extra in every second slot. */
export function advisePreparing(caster: Caster, level: number, count: number): string[] {
  const castable = caster.castable(level);
  const ofLevel = castable.filter((spell) => caster.levelOf(spell) === level);
  const extras = EXTRAS.filter((name) => ofLevel.some((spell) => spell.name === name));
  const staple = bestOf(STAPLES, castable);
  const filler = staple ?? bestOf(EXTRAS, castable) ?? castable[0]?.name;
  if (filler === undefined) return [];
  const extraFor = (slot: number): string | undefined => extras[staple ? (slot - 1) / 2 : slot];
  return Array.from({ length: count }, (_, slot) => extraFor(slot) ?? filler);
}

/** With the advised spell in every slot that is empty. */
export function fullyPrepared(character: CharacterSheet): CharacterSheet {
  const caster = casterOf(character);
  const slots = caster.slots();
  const prepared = caster.prepared().map((spells, level) => {
    const advised = advisePreparing(caster, level, slots[level] ?? 0);
    return [...spells, ...advised.slice(spells.length)];
  });
  return { ...character, prepared };
}
