import fc from "fast-check";
import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { parse } from "yaml";
import { Dice } from "../../../src/engine/dice/dice.js";
import { diceChances } from "../../../src/games/battle/odds/dice-chances.js";
import battle from "../../../src/games/battle/rulebook.js";
import { anyScenario, LoadedDice, manyGames, scenarioOf } from "../../support/battle.js";

const caseText = (file) => readFileSync(`test/fixtures/cases/${file}`, "utf8");
const solve = (written) => battle.prepare(scenarioOf(written)).solve();
const sum = (chances) => chances.reduce((total, chance) => total + chance, 0);

describe("the exact odds", () => {
  it.each(Object.entries(JSON.parse(caseText("expected.json"))))(
    "match the reference for %s",
    async (name, expected) => {
      const { endings, measures } = await solve(parse(caseText(`${name}.yaml`)));
      const near = (chance) => expect.closeTo(chance, 9);
      expect(Object.entries(endings)).toEqual(
        Object.entries(expected.endings).map(([ending, chance]) => [ending, near(chance)]),
      );
      expect(measures.kills).toEqual(expected.kills.map(near));
    },
  );

  it("agree with played games on generated scenarios", async () => {
    const runs = 2000;
    const property = fc.asyncProperty(anyScenario, async (scenario) => {
      const { endings, measures } = await battle.prepare(scenario).solve();
      const outcomes = manyGames(scenario, runs).map(({ outcome }) => outcome);
      const agree = (chance, isSo) => {
        const noise = chance % 1 === 0 ? 0 : 5 * Math.sqrt(runs * chance * (1 - chance)) + 2;
        expect(Math.abs(outcomes.filter(isSo).length - chance * runs)).toBeLessThanOrEqual(
          noise + 1e-6,
        );
      };
      for (const [name, chance] of Object.entries(endings))
        agree(chance, ({ ending }) => ending === name);
      measures.kills.forEach((chance, count) => agree(chance, ({ kills }) => kills === count));
      const half = Math.floor(scenario.hero.health / 2);
      const hale = endings.victory * sum(measures.healthOnVictory.slice(half));
      agree(hale, ({ ending, healthLeft }) => ending === "victory" && healthLeft >= half);
      expect(sum(Object.values(endings))).toBeCloseTo(1, 9);
    });
    await fc.assert(property, { seed: 1424, numRuns: 60 });
  });

  it("give the hero's health on a victory", async () => {
    // He takes one blow of 1d4 and has 3 health, so he wins half the time, with 2 or 1 left.
    const enemies = [{ name: "Rat", health: 2, damage: "1d4" }];
    const odds = await solve({
      hero: { health: 3, damage: 1 },
      enemies,
      rules: { heroCap: 100, enemyCap: 100 },
    });
    expect([odds.endings.victory, odds.measures.healthOnVictory]).toEqual([0.5, [0, 0.5, 0.5, 0]]);
  });

  it("handle ten thousand soldiers of one kind", async () => {
    // Each soldier lands two blows of 1, so he outlives 49 of them.
    const enemies = [{ name: "Levy", count: 10_000, health: 3, damage: 1 }];
    const { measures } = await solve({ hero: { health: 100, damage: 1 }, enemies });
    expect(measures.kills[49]).toBe(1);
  });

  it.each([
    [
      "a vast fight",
      { health: 900_000, damage: "20d20" },
      [{ name: "Titan", health: 900_000, damage: "20d20" }],
    ],
    ["a vast hero", { health: 1e9, damage: 5 }, [{ name: "Rat", health: 9, damage: 1 }]],
    [
      "a vast shuffle",
      { health: 5000, damage: "1d8" },
      ["A", "B"].map((name) => ({ name, count: 5000, health: 9, damage: "1d6" })),
    ],
  ])("are refused for %s", async (_, hero, enemies) => {
    await expect(solve({ hero, enemies })).rejects.toThrow("too large to solve");
  });
});

describe("the chances of dice", () => {
  it.each(["3d4", "4d6kh3", "3d5kl2", "2d6-1d8", "10-3d4kh1", "1d4-2"])(
    "%s are those of trying every roll",
    (notation) => {
      const dice = Dice.parse(notation);
      const sides = dice.terms.flatMap(({ count, sides }) => Array(count).fill(sides));
      const rolls = sides.reduce(
        (all, n) =>
          all.flatMap((faces) => Array.from({ length: n }, (_, at) => [...faces, at + 1])),
        [[]],
      );
      const totals = rolls.map((faces) => dice.roll(new LoadedDice(...faces)));
      for (const total of new Set(totals)) {
        const chance = sum(
          diceChances(dice)
            .filter(([value]) => value === total)
            .map(([, chance]) => chance),
        );
        expect(chance).toBeCloseTo(
          totals.filter((other) => other === total).length / totals.length,
          12,
        );
      }
    },
  );
});
