import { isRecord } from "../../engine/record.js";
import { refusalOrRethrow } from "../../engine/refusal.js";
import type { Odds, Setup } from "../../engine/setup.js";
import { RulesError } from "../../engine/rules-error.js";
import { total } from "../../engine/total.js";

/** The exact odds, or why there are none. Plain data, so that it can pass between threads. */
export interface Solution {
  readonly odds?: Odds;
  readonly declined?: string;
}

/** Rounding error in a sum of chances. */
const TOLERANCE = 1e-6;

export async function attemptSolve(setup: Setup): Promise<Solution> {
  if (!setup.solve) return {};
  try {
    return { odds: checked(await setup.solve(), setup.endings) };
  } catch (error) {
    return { declined: refusalOrRethrow(error) };
  }
}

function checked(odds: Odds, endings: readonly string[]): Odds {
  if (!isRecord(odds) || !isRecord(odds.endings)) broken("resolve to { endings, measures }");
  const stray = Object.keys(odds.endings).find((ending) => !endings.includes(ending));
  if (stray !== undefined) broken(`give only the scenario's endings, but gave "${stray}"`);
  checkChances("the endings", Object.values(odds.endings), [1]);
  const measures = odds.measures ?? {};
  // A measure has no chances at all where it never applies, such as health on an impossible victory.
  for (const [name, chances] of Object.entries(measures)) checkChances(name, chances, [1, 0]);
  return { endings: withEvery(endings, odds.endings), measures };
}

function checkChances(name: string, chances: readonly number[], sums: readonly number[]): void {
  if (!Array.isArray(chances) || !chances.every(isChance)) broken(`give ${name} chances of 0 to 1`);
  const sum = total(chances, Number);
  if (sums.some((wanted) => Math.abs(sum - wanted) <= TOLERANCE)) return;
  broken(`give ${name} chances that add up to 1, but they add up to ${Number(sum.toFixed(9))}`);
}

function isChance(value: unknown): boolean {
  return typeof value === "number" && value >= 0 && value <= 1 + TOLERANCE;
}

function withEvery(endings: readonly string[], chances: Odds["endings"]): Odds["endings"] {
  const missing = endings.filter((ending) => !Object.hasOwn(chances, ending));
  return { ...chances, ...Object.fromEntries(missing.map((ending) => [ending, 0])) };
}

function broken(rule: string): never {
  throw new RulesError(`solve() must ${rule}`);
}
