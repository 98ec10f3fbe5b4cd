import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { parse } from "yaml";
import rulebook from "../../../src/games/trials/rulebook.js";
import { MOUNTAIN_ROAD } from "../../../src/games/trials/scenario/scenario.js";
import { playAs } from "./play.js";

const { schema } = await rulebook.format();
const swim = schema.parse(
  parse(readFileSync(new URL("fixtures/swim.yaml", import.meta.url), "utf8")),
);
const kind = swim.pool[0]!;

describe("a scenario", () => {
  it("is the built-in one where it says nothing", () => {
    expect(schema.parse({})).toEqual(MOUNTAIN_ROAD);
    expect(schema.parse(MOUNTAIN_ROAD)).toEqual(MOUNTAIN_ROAD);
  });

  it("changes the health and the number of trials", () => {
    expect(playAs("strong", [0, 0, 0], swim).trials.map(({ health }) => health)).toEqual([1, 0, 0]);
  });

  it("adds a trial as data, with the name and the word filled in", () => {
    const { told } = playAs("Fishy", [0, 0, 0], swim);
    expect(told).toContain("The bridge is out, Ada.");
    expect(told).toContain("Passed. Being Fishy, you float across.");
  });

  it("may let one word pass two kinds", () => {
    const pool = [kind, { ...kind, name: "diving" }];
    expect(playAs("fishy", [0, 1, 0], { ...swim, pool }).outcome).toMatchObject({
      trialsPassed: 3,
    });
  });

  it.each([
    [{ health: 0 }, "health"],
    [{ trials: 1001 }, "trials"],
    [{ pool: [] }, "pool"],
    [{ pool: [{ ...kind, words: [] }] }, "pool.0.words"],
    [{ pool: [{ ...kind, words: ["wet", "very wet"] }] }, "pool.0.words.1"],
    [{ pool: [kind, { ...kind, name: "Swimming" }] }, "pool.1.name"],
  ])("is refused at the place of its fault (%#)", (scenario, place) => {
    const issues = schema.safeParse(scenario).error?.issues;
    expect(issues?.map((issue) => issue.path.join("."))).toEqual([place]);
  });
});
