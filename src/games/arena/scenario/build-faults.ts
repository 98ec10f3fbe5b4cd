import type { FormatWarning } from "../../../engine/format.js";
import { counted } from "../../../text/words.js";
import { type CharacterSheet, ranksIn } from "../character/character.js";
import { CLASSES } from "../character/classes.js";
import type { ArenaEdition } from "../editions/edition.js";
import { featNamed } from "../features/feats.js";
import { isStocked, profileOf } from "../features/ruleset.js";
import { namesIn } from "../gear/slots.js";
import { spellNamed } from "../magic/spells.js";
import { SKILL_NAMES } from "../stats/skills.js";
import { itemNamed } from "../store/catalogue.js";
import { casterOf } from "../store/equipped.js";
import { isHandHeld, leftOver, loadouts } from "../store/fitting.js";
import { callingOf } from "../tournament/fight-card.js";
import { lackingFor } from "../training/feat-lesson.js";
import { mostRanks } from "../training/skill-lesson.js";
import { built } from "./build.js";
import type { Build } from "./scenario.js";

/** A build, and the character that an edition makes of it. */
interface Case {
  readonly build: Build;
  readonly character: CharacterSheet;
  readonly edition: ArenaEdition;
}

const INSPECTIONS = [
  editionFaults,
  featFaults,
  featCount,
  gearFaults,
  spellFaults,
  knownFaults,
  skillFaults,
  classFaults,
];

/** Everything in a build that the rules do not allow, or that would silently count for nothing. */
export function faultsOf(build: Build, duelLevel: number, edition: ArenaEdition): FormatWarning[] {
  const character = built(build, duelLevel, edition);
  return INSPECTIONS.flatMap((inspect) => inspect({ build, character, edition }));
}

function editionFaults({ build, edition }: Case): FormatWarning[] {
  const { feats = [], gear = [] } = build;
  const unless = (isThere: boolean): string | undefined =>
    isThere ? undefined : "is not in this edition";
  return [
    ...listFaults("feats", feats, (name) => unless(edition.feats.includes(featNamed(name)))),
    ...listFaults("gear", gear, (name) => unless(isStocked(itemNamed(name), edition))),
  ];
}

function listFaults(
  key: string,
  names: readonly string[],
  problemOf: (name: string, place: number) => string | undefined,
): FormatWarning[] {
  return names.flatMap((name, place) => {
    const problem = problemOf(name, place);
    return problem ? { path: [key, place], message: `${name} ${problem}` } : [];
  });
}

function featFaults({ build: { feats = [] }, character }: Case): FormatWarning[] {
  return listFaults("feats", feats, (name, place) => {
    const feat = featNamed(name);
    if (!feat.repeatable && feats.indexOf(name) < place) return "can be taken only once";
    const lacking = lackingFor(feat, character);
    return lacking && `needs ${lacking}`;
  });
}

function featCount({ build, character, edition }: Case): FormatWarning[] {
  const most = built({ ...build, feats: undefined }, character.level, edition).feats.length;
  const message = `a ${callingOf(character)} has at most ${counted(most, "feat")}`;
  return character.feats.length > most ? [{ path: ["feats"], message }] : [];
}

/** A sheet often lists spare weapons. All else must have a place in some way of holding them. */
function gearFaults({ build: { gear = [], gold } }: Case): FormatWarning[] {
  const both = gear.length > 0 && gold !== undefined;
  if (both) return [{ path: ["gold"], message: "give gear, or gold to buy it with, but not both" }];
  const [unplaced, held] = [leftOver(gear), loadouts(gear).flatMap(namesIn)];
  return listFaults("gear", gear, (name, place) => {
    const hasPlace = isHandHeld(name) ? held.includes(name) : !unplaced.includes(place);
    return hasPlace ? undefined : "has no free slot or hand left";
  });
}

/** It is no part of the schema, so that a recording of such a duel still opens. */
export function idleSpells(build: Build, level: number, edition: ArenaEdition): FormatWarning[] {
  const { spells = [] } = build;
  if (spells.length === 0) return [];
  const profile = profileOf(built(build, level, edition), edition);
  const message = "a druid can cast none of these in metal armour, or with a metal shield";
  return profile.has("no class magic") ? [{ path: ["spells"], message }] : [];
}

function spellFaults({ build: { spells = [] }, character }: Case): FormatWarning[] {
  const caster = casterOf(character);
  const [castable, prepared] = [caster.castable(), caster.prepared().flat()];
  return listFaults("spells", spells, (name, place) => {
    if (!castable.includes(spellNamed(name)))
      return `is beyond a ${callingOf(character)} with these scores`;
    const hasSlot = timesIn(spells.slice(0, place + 1), name) <= timesIn(prepared, name);
    return caster.prepares && !hasSlot ? "has no free slot left" : undefined;
  });
}

function knownFaults({ build: { spells = [] }, character }: Case): FormatWarning[] {
  const caster = casterOf(character);
  const most = caster.tradition.known?.[character.level - 1] ?? [];
  const levels = spells.map((name) => caster.levelOf(spellNamed(name)));
  return listFaults("spells", spells, (name, place) => {
    const level = caster.levelOf(spellNamed(name));
    const isOver = timesIn(levels.slice(0, place + 1), level) > (most[level] ?? Infinity);
    return isOver ? `is one more of its level than a ${callingOf(character)} knows` : undefined;
  });
}

function skillFaults({ character }: Case): FormatWarning[] {
  return SKILL_NAMES.flatMap((skill) => {
    const most = mostRanks(character, skill);
    const message = `a ${callingOf(character)} has at most ${counted(most, "rank")} in it`;
    return ranksIn(character, skill) > most ? { path: ["skills", skill], message } : [];
  });
}

function classFaults({ build, character: { class: name, alignment } }: Case): FormatWarning[] {
  const { morals } = CLASSES[name];
  const rangers = (["style", "enemies"] as const).filter((key) => build[key] && name !== "ranger");
  const faults = rangers.map((key) => ({ path: [key], message: "only a ranger has this" }));
  if (morals.includes(alignment)) return faults;
  return [...faults, { path: ["alignment"], message: `a ${name} cannot be ${alignment}` }];
}

function timesIn<Entry>(entries: readonly Entry[], entry: Entry): number {
  return entries.filter((other) => other === entry).length;
}
