import { readFileSync } from "node:fs";
import { expect } from "vitest";
import { parse } from "yaml";
import { Seed } from "../../../src/engine/dice/seed.js";
import { IGNORE } from "../../../src/engine/events.js";
import { total } from "../../../src/engine/total.js";
import battle from "../../../src/games/battle/rulebook.js";
import { scenarioOf } from "../../support/battle.js";

const read = (file) => parse(readFileSync(`test/fixtures/cases/${file}`, "utf8"));

/** Rates and means from 400,000 runs of an independent simulator. */
const REFERENCE = read("party-expected.json");

export const PARTY_CASES = Object.keys(REFERENCE);

export const setupOf = (name) => battle.prepare(scenarioOf(read(`${name}.yaml`)));

/** Each rate and mean must be within four standard errors, counting the reference's own too. */
export function expectAsReference(name, runs) {
  const { endings, measures, runs: referenceRuns } = REFERENCE[name];
  const [setup, seed] = [setupOf(name), new Seed(name)];
  const outcomes = Array.from({ length: runs }, (_, run) => setup.play(seed.dice(run), IGNORE));
  const expectMean = (figure, valueOf, { mean, deviation }) => {
    const noise = 4 * deviation * Math.sqrt(1 / runs + 1 / referenceRuns);
    expect(Math.abs(total(outcomes, valueOf) / runs - mean), figure).toBeLessThanOrEqual(noise);
  };
  for (const [key, mean] of Object.entries(endings)) {
    expectMean(key, ({ ending }) => Number(ending === key), {
      mean,
      deviation: Math.sqrt(mean * (1 - mean)),
    });
  }
  for (const [key, figures] of Object.entries(measures))
    expectMean(key, (outcome) => outcome[key], figures);
}
