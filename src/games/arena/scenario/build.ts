import type { CharacterSheet, Identity } from "../character/character.js";
import { adjustedScores, averagePhysique } from "../character/physique.js";
import { leastBy } from "../collections/least-by.js";
import { missing } from "../collections/look-up.js";
import { woundsPerWound } from "../combat/outlook.js";
import type { ArenaEdition } from "../editions/edition.js";
import { profileOf } from "../features/ruleset.js";
import { copperIn } from "../gear/money.js";
import type { Gear } from "../gear/slots.js";
import type { Caster } from "../magic/caster.js";
import { spellNamed } from "../magic/spells.js";
import { casterOf } from "../store/equipped.js";
import { gearFrom, leftOver, loadouts } from "../store/fitting.js";
import { assigned, recruit, Trainer } from "../training/levelling.js";
import { outfit, wealthOf } from "../training/outfitter.js";
import { fullyPrepared } from "../training/spell-advice.js";
import type { Build } from "./scenario.js";

const USUAL_SCORES = [16, 14, 14, 13, 10, 8];
/** Weapons are weighed against this foe, so that a build is the same in every duel. */
const YARDSTICK: Build = { name: "Yardstick", class: "fighter", race: "human" };

/** The same character every time: nothing is rolled, and hit dice give just over half. */
export function built(build: Build, duelLevel: number, edition: ArenaEdition): CharacterSheet {
  const level = build.level ?? duelLevel;
  const ways = gearOptions(build, level, edition).map((gear) =>
    trained(build, level, gear, edition),
  );
  const [first = missing("gear", build.name), second] = ways;
  if (!second) return first;
  const foe = profileOf(built(YARDSTICK, level, edition), edition);
  return leastBy(ways, (way) => woundsPerWound(profileOf(way, edition), foe)) ?? first;
}

function gearOptions(
  { gear, gold, class: name }: Build,
  level: number,
  edition: ArenaEdition,
): Gear[] {
  const budget = gold === undefined ? wealthOf(name, level) : copperIn(gold);
  if (!gear) return [outfit(edition.wishLists[name], budget)];
  return edition.keepsGearOrder && leftOver(gear).length === 0 ? [gearFrom(gear)] : loadouts(gear);
}

function trained(build: Build, level: number, gear: Gear, edition: ArenaEdition): CharacterSheet {
  const amend = (character: CharacterSheet): CharacterSheet => amended(character, build);
  const novice = amend({ ...untrained(build), gear });
  const character = new Trainer(edition, (sides) => sides / 2 + 1, amend).trainedTo(level, novice);
  return build.spells ? withSpells(character, build.spells) : fullyPrepared(character);
}

function untrained(build: Build): CharacterSheet {
  const { name, race, gender = "female", alignment = "good" } = build;
  const origin = { class: build.class, race, gender };
  const identity: Identity = { name, ...origin, alignment, ...averagePhysique(origin) };
  return recruit(identity, adjustedScores(assigned(build.class, USUAL_SCORES), identity));
}

function amended(character: CharacterSheet, build: Build): CharacterSheet {
  const { feats = character.feats, skills = character.skills, enemies = character.enemies } = build;
  const scores = { ...character.scores, ...build.scores };
  const style = character.style && (build.style ?? character.style);
  return { ...character, scores, feats, skills, enemies, style };
}

/** Each spell takes the lowest slot that is free for it. One that finds none is left out. */
function withSpells(character: CharacterSheet, spells: readonly string[]): CharacterSheet {
  const learned = { ...character, known: [...new Set(spells)] };
  const caster = casterOf(learned);
  const prepared = (caster.prepares ? caster.slots() : []).map((): string[] => []);
  spells.forEach((name) => prepared[freeLevel(caster, prepared, name)]?.push(name));
  return { ...learned, prepared };
}

function freeLevel(caster: Caster, prepared: readonly string[][], name: string): number {
  const least = caster.levelOf(spellNamed(name));
  return caster
    .slots()
    .findIndex((count, level) => level >= least && (prepared[level]?.length ?? count) < count);
}
