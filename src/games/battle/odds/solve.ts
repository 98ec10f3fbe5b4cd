import { refuse } from "../../../engine/refusal.js";
import type { Odds } from "../../../engine/rulebook.js";
import { total } from "../../../engine/total.js";
import type { City } from "../city.js";
import { type BattleParts, STANDARD_PARTS } from "../parts.js";
import { CourseSolver, type Course } from "./course-solver.js";

/** Multiplications. The fights are solved before the line-up is sized, so they get the less. */
const MOST_WORK = { fights: 1.5e9, lineUp: 8e9 };
const MOST_HEALTH = 1_000_000;

export function solve(city: City, parts: BattleParts): Odds {
  if (parts !== STANDARD_PARTS) refuse("The exact solver does not know this variant's parts.");
  const courses = affordableBattles(city).map((battle) => battle.course());
  const kills = killChances(courses, city.enemyCount);
  const healthOnVictory = healthChances(courses, city.hero.fullHealth);
  return { endings: endingsOf(courses), measures: { kills, healthOnVictory } };
}

/** One for each weapon that the hero may hold. */
function affordableBattles(city: City): CourseSolver[] {
  const { weapons, fullHealth } = city.hero;
  if (fullHealth > MOST_HEALTH) refuseAsTooLarge();
  const battles = weapons.map((weapon) => new CourseSolver(city, weapon));
  if (total(battles, (battle) => battle.workOfFights()) > MOST_WORK.fights) refuseAsTooLarge();
  if (total(battles, (battle) => battle.workOfLineUp()) > MOST_WORK.lineUp) refuseAsTooLarge();
  return battles;
}

function refuseAsTooLarge(): never {
  refuse("This scenario is too large to solve exactly.");
}

function endingsOf(courses: readonly Course[]): Odds["endings"] {
  return {
    victory: rounded(evenly(courses, victoryChance)),
    "hero-dead": rounded(evenly(courses, deathChance)),
    "innocent-killed": rounded(evenly(courses, guiltChance)),
  };
}

function victoryChance({ alive, innocent }: Course): number {
  return alive.at(-1)! * innocent.at(-1)!;
}

/** He reaches some enemy innocent, and that enemy is the one to kill him. */
function deathChance({ alive, innocent }: Course): number {
  return alive.slice(1).reduce((sum, after, k) => sum + innocent[k + 1]! * (alive[k]! - after), 0);
}

/** He outlives some enemies, and kills a citizen before he meets the next. */
function guiltChance({ alive, innocent }: Course): number {
  return innocent.slice(1).reduce((sum, after, k) => sum + alive[k]! * (innocent[k]! - after), 0);
}

function killChances(courses: readonly Course[], enemies: number): number[] {
  const atLeast = (k: number): number =>
    evenly(courses, ({ alive, innocent }) => (alive[k] ?? 0) * (innocent[k] ?? 0));
  return chancesUpTo(enemies, (kills) => atLeast(kills) - atLeast(kills + 1));
}

/** Among victories only; all zeros when he cannot win. */
function healthChances(courses: readonly Course[], fullHealth: number): number[] {
  const victory = evenly(courses, victoryChance);
  const share = rounded(victory) > 0 ? 1 / victory : 0;
  const winsAt = (toll: number): number =>
    evenly(courses, ({ wholeToll, innocent }) => wholeToll.chanceOf(toll) * innocent.at(-1)!);
  return chancesUpTo(fullHealth, (health) => winsAt(fullHealth - health) * share);
}

/** Each weapon is as likely to be the one that he draws. */
function evenly(courses: readonly Course[], chanceOf: (course: Course) => number): number {
  return total(courses, chanceOf) / courses.length;
}

function chancesUpTo(last: number, chanceOf: (value: number) => number): number[] {
  return Array.from({ length: last + 1 }, (_, value) => rounded(chanceOf(value)));
}

/** To twelve decimals, so that rounding error never makes the impossible look possible. */
function rounded(chance: number): number {
  return Math.max(0, Math.round(chance * 1e12) / 1e12);
}
