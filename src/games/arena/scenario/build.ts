import type { Character, Identity } from "../character/character.js";
import { adjustedScores, averagePhysique } from "../character/physique.js";
import { Caster } from "../magic/caster.js";
import { spellNamed } from "../magic/spells.js";
import { gearFrom } from "../store/fitting.js";
import { copperIn } from "../store/money.js";
import type { Gear } from "../store/slots.js";
import { assigned, recruit, trainedTo } from "../training/levelling.js";
import { outfit, wealthOf } from "../training/outfitter.js";
import { fullyPrepared } from "../training/spell-advice.js";
import type { Build } from "./scenario.js";

const USUAL_SCORES = [16, 14, 14, 13, 10, 8];

/** The same character every time: nothing is rolled, and hit dice give just over half. */
export function built(build: Build, duelLevel: number): Character {
  const level = build.level ?? duelLevel;
  const amend = (character: Character): Character => amended(character, build);
  const novice = amend({ ...untrained(build), gear: gearOf(build, level) });
  const character = trainedTo(level, novice, (sides) => sides / 2 + 1, amend);
  return build.spells ? withSpells(character, build.spells) : fullyPrepared(character);
}

function untrained(build: Build): Character {
  const { name, race, gender = "female", alignment = "good" } = build;
  const origin = { class: build.class, race, gender };
  const identity: Identity = { name, ...origin, alignment, ...averagePhysique(origin) };
  return recruit(identity, adjustedScores(assigned(build.class, USUAL_SCORES), identity));
}

function gearOf({ gear, gold, class: name }: Build, level: number): Gear {
  if (gear) return gearFrom(gear);
  return outfit(name, gold === undefined ? wealthOf(name, level) : copperIn(gold));
}

function amended(character: Character, build: Build): Character {
  const { feats = character.feats, skills = character.skills, enemies = character.enemies } = build;
  const scores = { ...character.scores, ...build.scores };
  const style = character.style && (build.style ?? character.style);
  return { ...character, scores, feats, skills, enemies, style };
}

/** Each spell takes the lowest slot that is free for it. One that finds none is left out. */
function withSpells(character: Character, spells: readonly string[]): Character {
  const learned = { ...character, known: [...new Set(spells)] };
  const caster = Caster.of(learned);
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
