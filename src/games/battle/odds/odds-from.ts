import type { Odds } from "../../../engine/setup.js";
import { total } from "../../../engine/total.js";
import type { SurvivalOdds } from "./survival.js";

type Battles = readonly SurvivalOdds[];

const ENDINGS = {
  victory: victoryChance,
  "hero-dead": deathChance,
  "innocent-killed": guiltChance,
};

/** There is one battle for each weapon that the hero may draw. */
export function oddsFrom(battles: Battles, fullHealth: number): Odds {
  const kills = killChances(battles);
  const healthOnVictory = healthChances(battles, fullHealth);
  return { endings: endingChances(battles), measures: { kills, healthOnVictory } };
}

function endingChances(battles: Battles): Odds["endings"] {
  const possible = battles.flatMap((battle) => battle.possible);
  const endings = Object.entries(ENDINGS).map(([ending, chanceIn]) => {
    // A possible ending stays above 0, however small its chance is.
    const least = possible.includes(ending) ? Number.MIN_VALUE : 0;
    return [ending, rounded(evenly(battles, chanceIn)) || least] as const;
  });
  return Object.fromEntries(endings);
}

function victoryChance({ alive, innocent }: SurvivalOdds): number {
  return at(alive, -1) * at(innocent, -1);
}

/** The chance that the hero reaches some enemy with no citizen killed, and dies in that fight. */
function deathChance({ alive, innocent }: SurvivalOdds): number {
  return alive
    .slice(1)
    .reduce((sum, after, k) => sum + at(innocent, k + 1) * (at(alive, k) - after), 0);
}

/** The chance that the hero survives some enemies, and kills a citizen before he meets the next. */
function guiltChance({ alive, innocent }: SurvivalOdds): number {
  return innocent
    .slice(1)
    .reduce((sum, after, k) => sum + at(alive, k) * (at(innocent, k) - after), 0);
}

function killChances(battles: Battles): number[] {
  const enemies = (battles[0]?.alive.length ?? 1) - 1;
  const atLeast = (k: number): number =>
    evenly(battles, ({ alive, innocent }) => at(alive, k) * at(innocent, k));
  return chancesUpTo(enemies, (kills) => atLeast(kills) - atLeast(kills + 1));
}

/** The distribution of health left, given a victory. All zeros if the hero cannot win. */
function healthChances(battles: Battles, fullHealth: number): number[] {
  const victory = evenly(battles, victoryChance);
  const share = rounded(victory) > 0 ? 1 / victory : 0;
  const winsAfter = (damage: number): number =>
    evenly(battles, ({ damageTaken, innocent }) => damageTaken.chanceOf(damage) * at(innocent, -1));
  return chancesUpTo(fullHealth, (health) => winsAfter(fullHealth - health) * share);
}

function evenly(battles: Battles, chanceIn: (battle: SurvivalOdds) => number): number {
  return total(battles, chanceIn) / battles.length;
}

function at(chances: readonly number[], index: number): number {
  return chances.at(index) ?? 0;
}

function chancesUpTo(last: number, chanceOf: (value: number) => number): number[] {
  return Array.from({ length: last + 1 }, (_, value) => rounded(chanceOf(value)));
}

/** To twelve decimals, so that rounding error never makes the impossible look possible. */
function rounded(chance: number): number {
  return Math.max(0, Math.round(chance * 1e12) / 1e12);
}
