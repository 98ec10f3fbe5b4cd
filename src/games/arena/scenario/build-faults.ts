import type { FormatWarning } from "../../../engine/format.js";
import { counted } from "../../../text/words.js";
import { type CharacterSheet, ranksIn } from "../character/character.js";
import { CLASSES } from "../character/classes.js";
import type { ArenaEdition } from "../editions/edition.js";
import { featNamed } from "../features/feats.js";
import { isStocked, profileOf, type Ruleset } from "../features/ruleset.js";
import { namesIn } from "../gear/slots.js";
import { spellNamed } from "../magic/spells.js";
import { SKILL_NAMES } from "../stats/skills.js";
import { itemNamed } from "../store/catalogue.js";
import { casterOf } from "../store/equipped.js";
import { isHandHeld, leftOver, loadouts } from "../store/fitting.js";
import { lackingFor } from "../training/feat-lesson.js";
import { mostRanks } from "../training/skill-lesson.js";
import { built } from "./build.js";
import type { Build } from "./scenario.js";

type Inspection = (
  build: Build,
  character: CharacterSheet,
  edition: ArenaEdition,
) => FormatWarning[];

const INSPECTIONS: readonly Inspection[] = [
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
  return INSPECTIONS.flatMap((inspect) => inspect(build, character, edition));
}

function editionFaults(build: Build, _character: CharacterSheet, rules: Ruleset): FormatWarning[] {
  const { feats = [], gear = [] } = build;
  const unless = (isThere: boolean): string | undefined =>
    isThere ? undefined : "is not in this edition";
  return [
    ...listFaults("feats", feats, (name) => unless(rules.feats.includes(featNamed(name)))),
    ...listFaults("gear", gear, (name) => unless(isStocked(itemNamed(name), rules))),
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

function featFaults({ feats = [] }: Build, character: CharacterSheet): FormatWarning[] {
  return listFaults("feats", feats, (name, place) => {
    const feat = featNamed(name);
    if (!feat.repeatable && feats.indexOf(name) < place) return "can be taken only once";
    const lacking = lackingFor(feat, character);
    return lacking && `needs ${lacking}`;
  });
}

function featCount(
  build: Build,
  character: CharacterSheet,
  edition: ArenaEdition,
): FormatWarning[] {
  const most = built({ ...build, feats: undefined }, character.level, edition).feats.length;
  const message = `${article(character)} has at most ${counted(most, "feat")}`;
  return character.feats.length > most ? [{ path: ["feats"], message }] : [];
}

/** A sheet often lists spare weapons. All else must have a place in some way of holding them. */
function gearFaults({ gear = [], gold }: Build): FormatWarning[] {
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

function spellFaults({ spells = [] }: Build, character: CharacterSheet): FormatWarning[] {
  const caster = casterOf(character);
  const [castable, prepared] = [caster.castable(), caster.prepared().flat()];
  return listFaults("spells", spells, (name, place) => {
    if (!castable.includes(spellNamed(name)))
      return `is beyond ${article(character)} with these scores`;
    const hasSlot = timesIn(spells.slice(0, place + 1), name) <= timesIn(prepared, name);
    return caster.prepares && !hasSlot ? "has no free slot left" : undefined;
  });
}

function knownFaults({ spells = [] }: Build, character: CharacterSheet): FormatWarning[] {
  const caster = casterOf(character);
  const most = caster.tradition.known?.[character.level - 1] ?? [];
  const levels = spells.map((name) => caster.levelOf(spellNamed(name)));
  return listFaults("spells", spells, (name, place) => {
    const level = caster.levelOf(spellNamed(name));
    const isOver = timesIn(levels.slice(0, place + 1), level) > (most[level] ?? Infinity);
    return isOver ? `is one more of its level than ${article(character)} knows` : undefined;
  });
}

function skillFaults(_build: Build, character: CharacterSheet): FormatWarning[] {
  const over = SKILL_NAMES.filter(
    (skill) => ranksIn(character, skill) > mostRanks(character, skill),
  );
  return over.map((skill) => {
    const most = counted(mostRanks(character, skill), "rank");
    return { path: ["skills", skill], message: `${article(character)} has at most ${most} in it` };
  });
}

function classFaults(build: Build, { class: name, alignment }: CharacterSheet): FormatWarning[] {
  const { morals } = CLASSES[name];
  const rangers = (["style", "enemies"] as const).filter((key) => build[key] && name !== "ranger");
  const faults = rangers.map((key) => ({ path: [key], message: "only a ranger has this" }));
  if (morals.includes(alignment)) return faults;
  return [...faults, { path: ["alignment"], message: `a ${name} cannot be ${alignment}` }];
}

function article({ level, race, class: name }: CharacterSheet): string {
  return `a level ${level} ${race} ${name}`;
}

function timesIn<Entry>(entries: readonly Entry[], entry: Entry): number {
  return entries.filter((other) => other === entry).length;
}
