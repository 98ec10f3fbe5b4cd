import { expect } from "vitest";
import { findScenario } from "../../src/api/find-scenario.js";
import { Seed } from "../../src/engine/dice/seed.js";
import { IGNORE } from "../../src/engine/events.js";
import battle from "../../src/games/battle/rulebook.js";
import { BuiltInList } from "../../src/files/bestiary/built-in.js";
import { formatOf } from "../../src/files/scenario/format-of.js";

export const BUILT_IN = BuiltInList.of((await formatOf(battle)).bestiary);

/** Armour 15, endless health and no attack. */
export const post = (keys?) => ({ name: "Post", health: 1e9, armor: 15, actions: [], ...keys });

/** A scenario as a user would write it, under `srd`, with the built-in list behind it. */
export function scenarioOf(written) {
  const scenario = { ...written, rules: { preset: "srd", ...written.rules } };
  return findScenario(battle, { scenario, warn: () => {} });
}

/** Each game's outcome, with its events if `isWatched`. */
export async function games(written, runs, isWatched = false) {
  const setup = battle.prepare(await scenarioOf(written));
  const seed = new Seed("data");
  return Array.from({ length: runs }, (_, run) => {
    const events = [];
    const emit = isWatched ? (event) => events.push(event) : IGNORE;
    return { ...setup.play(seed.dice(run), emit), events };
  });
}

/** The mean of some figures, and how far four standard errors reach. */
function meanOf(figures) {
  const mean = figures.reduce((sum, one) => sum + one, 0) / figures.length;
  const variance = figures.reduce((sum, one) => sum + (one - mean) ** 2, 0) / figures.length;
  return { mean, noise: 4 * Math.sqrt(variance / figures.length) + 1e-9 };
}

export function expectMean(figures, expected) {
  const { mean, noise } = meanOf(figures);
  expect(Math.abs(mean - expected), `the mean is ${mean}`).toBeLessThanOrEqual(noise);
}
