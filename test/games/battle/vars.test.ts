import { describe, expect, it } from "vitest";
import { findScenario } from "../../../src/api/find-scenario.js";
import { sweep } from "../../../src/api/library.js";
import battle from "../../../src/games/battle/rulebook.js";

const scenarioWith = (keys, vars = { level: 3 }) => ({
  vars,
  hero: { health: 100, damage: 10 },
  enemies: [{ name: "Boss", health: 1, damage: 1, ...keys }],
});
const boss = async (keys, vars?, set?) =>
  (await findScenario(battle, { scenario: scenarioWith(keys, vars), set, warn: () => {} }))
    .enemies[0];

describe("vars", () => {
  it.each([
    ["health", "20 + 8 * $level", 44],
    ["health", "(20 + 8) * $level", 84],
    ["health", "10 + $level / 2", 11],
    ["health", "max(5, $level)", 5],
    ["damage", "${level}d6", "3d6"],
    ["damage", "($level + 1)d6+2*$level", "4d6+6"],
    ["name", "Boss $level", "Boss 3"],
    ["health", { 1: 10, 3: 30, 4: 40 }, 30],
  ])("at level 3 make %s: %j into %j", async (key, written, expected) => {
    expect((await boss({ [key]: written }))[key]).toBe(expected);
  });

  it("may use those before them, and follow a --set", async () => {
    const vars = { level: 3, bulk: "10 * $level" };
    expect((await boss({ health: "$bulk + 1" }, vars, ["level=5"])).health).toBe(51);
  });

  it("move together in a sweep", async () => {
    // The hero strikes first, so he takes a blow of `level` for each of his own but the last.
    const scenario = scenarioWith({ health: "10 * $level", damage: "$level" });
    const { rows } = await sweep({ scenario, vary: "level=1..3", sort: "healthLeft" });
    expect(rows.map(({ measures }) => measures.healthLeft.mean)).toEqual([100, 98, 94]);
  });

  it.each([
    [{ health: "$levle" }, { level: 3 }, /levle/],
    [{ health: "$level + process.pid" }, { level: 3 }, /health must be a number/],
    [{ health: "$level / 0" }, { level: 3 }, /health/],
    [{}, { level: [1, 2] }, /a var is a number or a text/],
  ])("refuse %j with %j", async (keys, vars, message) => {
    await expect(boss(keys, vars)).rejects.toThrow(message);
  });
});
