import { expect } from "vitest";
import { Seed } from "../../../../src/engine/dice/seed.js";
import { IGNORE } from "../../../../src/engine/events.js";
import { Refusal } from "../../../../src/engine/refusal.js";
import { total } from "../../../../src/engine/total.js";

import battle from "../../../../src/games/battle/rulebook.js";
import { holdersIn } from "../../../../src/games/battle/scenario/holders.js";
import { mended, remove } from "./generator.js";

/**
 * Asks the solver, and takes out each key that it declines, until it solves what is left.
 * It gives nothing if that is no scenario, or if the battle's own round limit stops the solver.
 */
export async function solveWhatCanBe(written) {
  for (let scenario = mended(written); scenario; scenario = mended(written)) {
    const answer = await battle
      .prepare(scenario)
      .solve()
      .catch((error) => error);
    if (!(answer instanceof Error)) return { scenario, odds: answer };
    if (!(answer instanceof Refusal)) throw answer;
    if (!giveUp(answer.message, scenario, written)) return undefined;
  }
}

function giveUp(refusal, scenario, written) {
  if (refusal.includes("a stalemate"))
    return ["rounds", "patience"].some(
      (key) => key in written.rules && remove(written, ["rules", key]),
    );
  const [, key, group] = /cannot take ([^\s:]+)[.:]|and (\S+) has more/.exec(refusal) ?? [];
  const { path, value } = find(key ?? group ?? "", scenario);
  expect(value, `"${refusal}" must name a key that the scenario has`).toBeDefined();
  if (key) return find(key, written).value !== undefined && remove(written, path);
  expect(total(value, ({ count = 1 }) => count)).toBeGreaterThan(1);
  return remove(written, value.length > 1 ? [...path, 1] : [...path, 0, "count"]);
}

function find(spelled, data) {
  return spelled.split(".").reduce(
    ({ path, value }, word) => {
      const key = Array.isArray(value)
        ? value.findIndex(({ name }, at) => [name, `#${at + 1}`].includes(word))
        : word;
      return { path: [...path, key], value: value?.[key] };
    },
    { path: [], value: data },
  );
}

/** Within five standard errors, and exactly where the solver says never or always. */
export function expectAsPlayed({ scenario, odds: { endings, measures } }, runs) {
  const [setup, seed, about] = [
    battle.prepare(scenario),
    new Seed("played"),
    JSON.stringify(scenario),
  ];
  const outcomes = Array.from({ length: runs }, (_, run) => setup.play(seed.dice(run), IGNORE));
  const agree = (chance, isSo) => {
    const noise =
      chance % 1 === 0 ? 0 : 5 * Math.sqrt(Math.max(0, runs * chance * (1 - chance))) + 2;
    expect(Math.abs(outcomes.filter(isSo).length - chance * runs), about).toBeLessThanOrEqual(
      noise + 1e-6,
    );
  };
  expect(Object.keys(endings)).toEqual(setup.endings);
  expect(total(Object.values(endings), Number), about).toBeCloseTo(1, 9);
  for (const [name, chance] of Object.entries(endings))
    agree(chance, ({ ending }) => ending === name);
  measures.kills.forEach((chance, count) => agree(chance, ({ kills }) => kills === count));
  measures.healthOnVictory.forEach((_, least, chances) => {
    const share = total(chances.slice(least), Number);
    agree(
      endings.victory * share,
      ({ ending, healthLeft }) => ending === "victory" && healthLeft >= least,
    );
  });
}

/** The keys that change a duel's odds, and that the manual says are solved. */
export const SOLVED_KEYS = Object.entries({
  fighter:
    "attack armor attacks hit advantage disadvantage saves initiative reduction resist immune vulnerable",
  step: "damage attack times hit save then",
  action: "bonus",
}).flatMap(([level, keys]) => keys.split(" ").map((key) => `${level}.${key}`));

export function keysIn(scenario) {
  return holdersIn(scenario).flatMap(({ level, spec }) =>
    Object.keys(spec).map((key) => `${level}.${key}`),
  );
}
