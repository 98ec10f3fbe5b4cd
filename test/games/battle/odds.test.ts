import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { parse } from "yaml";
import { Dice } from "../../../src/engine/dice/dice.js";
import { diceChances } from "../../../src/games/battle/odds/dice-chances.js";
import battle from "../../../src/games/battle/rulebook.js";
import { scenarioOf } from "../../support/battle.js";

const caseText = (file) => readFileSync(`test/fixtures/cases/${file}`, "utf8");
const solve = (written) => battle.prepare(scenarioOf(written)).solve();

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

describe("an ending that the solver gives", () => {
  const duel = (hero, foe, rules?) =>
    solve({ party: [{ name: "Ann", ...hero }], enemies: [{ name: "Orc", ...foe }], rules });
  const feeble = { health: 10, damage: 10, hit: "0.01%" };

  it("is above 0 if it is possible, however unlikely", async () => {
    // Each needs ten blows in a row at one in ten thousand.
    const lucky = { health: 10, damage: 1, hit: "0.01%" };
    const sure = { health: 10, damage: 1 };
    const { victory } = (await duel(lucky, sure)).endings;
    const death = (await duel(sure, lucky, { firstStrike: "foe" })).endings["hero-dead"];
    for (const chance of [victory, death])
      expect([chance > 0, chance < 1e-12]).toEqual([true, true]);
  });

  it("is exactly 0 if it falls one blow short", async () => {
    const [lucky, sure] = [
      { health: 10, damage: 1, hit: "0.01%" },
      { health: 10, damage: 1 },
    ];
    expect((await duel(lucky, sure, { firstStrike: "foe" })).endings).toMatchObject({
      victory: 0,
      "hero-dead": 1,
    });
    expect((await duel(sure, lucky)).endings).toMatchObject({ victory: 1, "hero-dead": 0 });
  });

  it("counts a citizen's unlikely death as possible, unless they are listed last or always escape", async () => {
    const guilt = async (rules) => {
      const citizens = [{ name: "Baker", health: 20 }];
      const cast = {
        hero: { health: 99, damage: 1 },
        enemies: [{ name: "Orc", health: 3, damage: 1 }],
        citizens,
      };
      return (await solve({ ...cast, rules })).endings["innocent-killed"];
    };
    expect(await guilt({ citizenEscape: "99%" })).toBeGreaterThan(0);
    expect(await guilt({ citizenEscape: "99%", order: "listed" })).toBe(0);
    expect(await guilt({ citizenEscape: "100%" })).toBe(0);
  });

  describe("under a round limit", () => {
    const coin = { health: 10, damage: 10, hit: "50%" };

    it("has stalemate at 0 when every fight ends in time, in its last round too", async () => {
      const sure = { health: 10, damage: 1 };
      expect((await duel(sure, sure, { rounds: 10 })).endings).toMatchObject({
        victory: 1,
        stalemate: 0,
      });
      await expect(duel(sure, sure, { rounds: 9 })).rejects.toThrow(
        "rules.rounds: a fight may last over 9 rounds",
      );
    });

    it("is given only where a stalemate could not show in twelve decimals", async () => {
      // Both miss for n rounds with a chance of 4 to the power of -n: 9e-13 for 20, and 9e-19 for 30.
      await expect(duel(coin, coin, { rounds: 20 })).rejects.toThrow("rules.rounds");
      expect((await duel(coin, coin, { rounds: 30 })).endings.victory).toBeCloseTo(2 / 3, 11);
    });

    it("is refused where the limit that the battle adds could be reached", async () => {
      await expect(duel({ ...feeble, reduction: 0 }, feeble)).rejects.toThrow("over 1,000 rounds");
    });
  });
});

/** The chance of each total, by rolling every series of faces that the dice can ask for. */
function enumerated(dice, faces = [], chance = 1, totals = new Map()) {
  let sides = 0;
  const left = [...faces];
  const total = dice.roll({ roll: (asked) => left.shift() ?? ((sides ||= asked), 0) });
  if (sides === 0) totals.set(total, chance + (totals.get(total) ?? 0));
  for (let face = 1; face <= sides; face++)
    enumerated(dice, [...faces, face], chance / sides, totals);
  return totals;
}

describe("the chances of dice", () => {
  const SUMS = ["3d4", "4d6kh3", "3d5kl2", "2d6-1d8", "10-3d4kh1", "1d4-2"];
  const TERMS = [
    "2..5",
    "0..3+1d4",
    "9-2..5",
    "4d4k3",
    "4d4dl1",
    "4d4dh1",
    "2W6",
    "d%",
    "1d6!",
    "2d2!",
    "9-1d3!",
    "1d1!",
  ];

  it.each([...SUMS, ...TERMS])("%s are those of trying every roll", (notation) => {
    const dice = Dice.parse(notation);
    const solved = new Map();
    for (const [total, chance] of diceChances(dice))
      if (chance > 0) solved.set(total, chance + (solved.get(total) ?? 0));
    const tried = enumerated(dice);
    expect(new Set(solved.keys())).toEqual(new Set(tried.keys()));
    for (const [total, chance] of tried) expect(solved.get(total) / chance).toBeCloseTo(1, 10);
  });
});
