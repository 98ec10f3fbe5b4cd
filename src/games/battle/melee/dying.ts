// Death saves, under `fallen: dying`.
import { D20 } from "../../../engine/dice/d20.js";
import type { Creature, Fight, Landing, Scene } from "./creature.js";
import type { AbilityEvents, DeathSave } from "./events.js";
import { SavingThrow } from "./saving-throw.js";
import { alone } from "./scene.js";

const DEATH_SAVE = new SavingThrow({ dc: 10, ability: "death" });
const SUCCESSES = Symbol("successes");
const FAILURES = Symbol("failures");
const ENOUGH = 3;

export function isDying(creature: Creature, { rules }: Fight): boolean {
  return creature.health === 0 && !creature.isDead && creature.isHero() && rules.fallen === "dying";
}

export function isUnstable(creature: Creature, fight: Fight): boolean {
  return isDying(creature, fight) && creature.recall(SUCCESSES) < ENOUGH;
}

export function stabilise(hero: Creature, fight: Fight): void {
  hero.remember(SUCCESSES, ENOUGH);
  hero.remember(FAILURES, 0);
  fight.report?.({ type: "stabilised", target: hero.id });
}

/** `excess` is the damage that was left over at 0. */
export function startDying(hero: Creature, excess: number, fight: Fight): void {
  hero.remember(SUCCESSES, 0);
  hero.remember(FAILURES, 0);
  if (excess >= hero.fullHealth) die(hero, "massive damage", fight);
}

export function woundDying(hero: Creature, damage: number, { landing, fight }: Scene): void {
  if (damage >= hero.fullHealth) return die(hero, "massive damage", fight);
  if (hero.recall(SUCCESSES) >= ENOUGH) hero.remember(SUCCESSES, 0);
  fail(hero, landing.isCritical ? 2 : 1, fight);
}

export function rollDeathSave(hero: Creature, fight: Fight): void {
  settle(DEATH_SAVE.rollFor(hero, alone(hero, fight)), hero, fight);
}

function settle({ roll, hit: hasFailed }: Landing, hero: Creature, fight: Fight): void {
  if (roll === D20) revive(hero, fight);
  else if (roll === 1 || hasFailed) fail(hero, roll === 1 ? 2 : 1, fight);
  else succeed(hero, fight);
}

function revive(hero: Creature, fight: Fight): void {
  hero.setHealth(1);
  tell(hero, "revived", fight);
}

function succeed(hero: Creature, fight: Fight): void {
  hero.remember(SUCCESSES, hero.recall(SUCCESSES) + 1);
  const isStable = hero.recall(SUCCESSES) >= ENOUGH;
  if (isStable) hero.remember(FAILURES, 0);
  tell(hero, isStable ? "stable" : "success", fight);
}

function fail(hero: Creature, count: number, fight: Fight): void {
  hero.remember(FAILURES, hero.recall(FAILURES) + count);
  tell(hero, "failure", fight);
  if (hero.recall(FAILURES) >= ENOUGH) die(hero, "death saves", fight);
}

function die(hero: Creature, cause: AbilityEvents["died"]["cause"], fight: Fight): void {
  hero.die();
  fight.report?.({ type: "died", target: hero.id, cause });
}

function tell({ id, health }: Creature, result: DeathSave, fight: Fight): void {
  fight.report?.({ type: "death-save", target: id, result, health });
}
