import { readFileSync } from "node:fs";
import { expect } from "vitest";

/** Rates and means from 400,000 runs of an independent simulator. */
const REFERENCE = JSON.parse(readFileSync("test/fixtures/cases/party-expected.json", "utf8"));

export const PARTY_CASES = Object.keys(REFERENCE);

/** Each rate and mean must be within four standard errors, counting the reference's own too. */
export function expectAsReference(name, played) {
  const { endings, measures, runs } = REFERENCE[name];
  const expectMean = (figure, ours, { mean, deviation }) => {
    const noise = 4 * deviation * Math.sqrt(1 / played.runs + 1 / runs);
    expect(Math.abs(ours - mean), figure).toBeLessThanOrEqual(noise);
  };
  for (const [key, mean] of Object.entries(endings))
    expectMean(key, played.endings[key]?.rate ?? 0, {
      mean,
      deviation: Math.sqrt(mean * (1 - mean)),
    });
  for (const [key, figures] of Object.entries(measures))
    expectMean(key, played.measures[key].mean, figures);
}
