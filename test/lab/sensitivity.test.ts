import { describe, expect, it } from "vitest";
import { odds, sensitivity, simulate } from "../../src/index.js";
import { stepsOf } from "../../src/lab/sensitivity/steps.js";
import { casePath } from "../support/command.js";
import { PLAYED, SOLVED } from "./toy.js";

const rowFor = ({ rows }, path) => rows.find((row) => row.path === path);

describe("a step", () => {
  it.each([
    [0, -1, 1],
    [18, 17, 19],
    [120, 108, 132],
    [0.35, 0.32, 0.38],
    ["39%", "34%", "44%"],
    ["7", "6", "8"],
    ["2d6", "2d6-1", "2d6+1"],
    ["1d8+1", "1d8", "1d8+2"],
    ["1d6+1d4 - 1", "1d6+1d4-2", "1d6+1d4"],
    ["4d6kh3", "4d6kh3-1", "4d6kh3+1"],
    ["2..5", "2..5-1", "2..5+1"],
    ["2d10+6 piercing + 1d6 fire", "2d10+5 piercing + 1d6 fire", "2d10+7 piercing + 1d6 fire"],
  ])("takes %s to %s and %s", (value, lowerValue, higherValue) => {
    expect(stepsOf("x", value)).toMatchObject({ lowerValue, higherValue });
  });
});

describe("sensitivity", () => {
  it("is exact where it can be, ranked, and null where a step is invalid", async () => {
    const found = await sensitivity({ game: SOLVED, set: ["sides=2", "need=2"], ending: "win" });
    expect(found).toMatchObject({ method: "exact", ending: "win", rate: 0.5 });
    expect(found.rows).toMatchObject([
      { path: "need", value: 2, step: 1, lower: 1, higher: 0 },
      { path: "bonus", value: 0, step: 1, lower: 0, higher: 1 },
      { path: "sides", value: 2, step: 1, lower: null, higher: 2 / 3 },
    ]);
  });

  it("otherwise plays each step on the runs that simulate plays", async () => {
    const options = { game: PLAYED, seed: "n", runs: 1000 };
    const found = await sensitivity({ ...options, ending: "loss" });
    const rateWith = async (set) => (await simulate({ ...options, set })).endings.loss.rate;
    const { lower, higher, higherChange, real } = rowFor(found, "need");
    expect([found.rate, lower, higher]).toEqual(
      await Promise.all([[], "need=10", "need=12"].map(rateWith)),
    );
    expect([real, higherChange.low < 0.05, higherChange.high > 0.05]).toEqual([true, true, true]);
  });

  it("sets apart what cannot be told from no effect", async () => {
    const { rows } = await sensitivity({ game: PLAYED, set: "bonus=15", runs: 100 });
    expect(rows.map(({ real }) => real)).toEqual([false, false, false]);
  });

  it("moves a battle's dice by their bonus", async () => {
    const scenario = casePath("guards");
    const { higher } = rowFor(await sensitivity({ scenario }), "hero.damage");
    expect(higher).toBe((await odds({ scenario, set: "hero.damage=1d8+4" })).endings.victory);
  });
});
