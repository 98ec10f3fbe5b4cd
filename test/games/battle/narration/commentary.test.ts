import { describe, expect, it } from "vitest";
import { play } from "../../../../src/api/library.js";
import { Seed } from "../../../../src/engine/dice/seed.js";
import battle, { battleWith } from "../../../../src/games/battle/rulebook.js";
import { STANDARD_PARTS } from "../../../../src/games/battle/setup/parts.js";
import { fight, LoadedDice, scenarioOf } from "../../../support/battle.js";
import { builtIn, telling, told } from "./telling.js";

const withOdds = await battle.withOdds();
const oddsIn = (written, dice) =>
  fight(written, dice, withOdds)
    .of("odds")
    .map(({ victory }) => victory);
const LISTED = { preset: "plain" };

describe("the odds before each fight", () => {
  it("start from the health that the hero has left", () => {
    // Each rat has one turn. Of two d4, 10 pairs in 16 stay under 6; after a 3, a 1 or a 2 does.
    const enemies = [{ name: "Rat", count: 2, health: 2, damage: "d4" }];
    const written = { hero: { health: 6, damage: 1 }, enemies, rules: LISTED };
    expect(oddsIn(written, new LoadedDice(3, 1))).toEqual([10 / 16, 2 / 4]);
  });

  it("keep the cap at its share of his full health", () => {
    // The ogre's blow is capped at 5, which kills a hero who has 5 left. Half of 5 would not.
    const enemies = [
      { name: "Rat", health: 2, damage: "4+d2-1" },
      { name: "Ogre", health: 2, damage: 100 },
    ];
    const written = {
      hero: { health: 10, damage: 1 },
      enemies,
      rules: { ...LISTED, enemyCap: 50 },
    };
    expect(oddsIn(written, new LoadedDice(2))).toEqual([0.5, 0]);
    expect(oddsIn(written, new LoadedDice(1))).toEqual([0.5, 1]);
  });

  it("do not know who comes next", () => {
    // He wins if the citizen is last of three, and after one enemy, last of two.
    const hero = { health: 10, damage: 9 };
    const enemies = [{ name: "Guard", count: 2, health: 1, damage: 1 }];
    const citizens = [{ name: "Cook", health: 1 }];
    const written = { hero, enemies, citizens, rules: { heroCap: 100 } };
    const games = Array.from({ length: 20 }, (_, run) => oddsIn(written, new Seed("a").dice(run)));
    expect(new Set(games.map((odds) => odds.map((one) => one.toFixed(6)).join()))).toEqual(
      new Set(["0.333333", "0.333333,0.500000"]),
    );
  });

  it("know the weapon that he drew, even where another has its name", () => {
    const armory = [1, 9].map((damage) => ({ weapon: "sword", damage }));
    const enemies = [{ name: "Ogre", health: 9, damage: 10 }];
    const written = { hero: { health: 10 }, enemies, armory, rules: LISTED };
    const games = Array.from({ length: 20 }, (_, run) =>
      fight(written, new Seed("a").dice(run), withOdds),
    );
    expect(
      new Set(games.map(({ of, outcome }) => `${of("odds")[0].victory} ${outcome.ending}`)),
    ).toEqual(new Set(["1 victory", "0 hero-dead"]));
  });

  it("agree with played games, before every fight", () => {
    const setup = withOdds.prepare(builtIn("market-day"));
    const byFight = [];
    for (let run = 0; run < 400; run++) {
      const odds = [];
      const note = ({ type, victory }) => type === "odds" && odds.push(victory);
      const won = Number(setup.play(new Seed("odds").dice(run), note).ending === "victory");
      odds.forEach((chance, at) => (byFight[at] ??= []).push({ chance, won }));
    }
    for (const games of byFight.slice(0, 7)) {
      const surplus = games.reduce((sum, { chance, won }) => sum + won - chance, 0);
      const variance = games.reduce((sum, { chance }) => sum + chance * (1 - chance), 0);
      expect(Math.abs(surplus)).toBeLessThan(3 * Math.sqrt(variance));
    }
  });

  it("are below 1 while any defeat is possible, however unlikely", () => {
    // Only twenty sixes in a row kill him.
    const enemies = [{ name: "Rat", count: 20, health: 2, damage: "d6" }];
    const firstAt = (health) => oddsIn({ hero: { health, damage: 1 }, enemies, rules: LISTED })[0];
    expect([firstAt(120) < 1, firstAt(121)]).toEqual([true, 1]);
  });

  it("change nothing else in the game", () => {
    for (const run of [0, 1, 2]) {
      const [plain, commented] = [battle, withOdds].map((book) =>
        telling(builtIn("market-day"), run, book),
      );
      expect(commented.events.filter(({ type }) => type !== "odds")).toEqual(plain.events);
    }
  });

  it("are told with their trend, and never rounded to certainty", () => {
    const enemies = [{ name: "Rat", count: 2, health: 2, damage: "d4" }];
    const written = { hero: { health: 6, damage: 1 }, enemies, rules: LISTED };
    const [first, second] = told(written, new LoadedDice(3, 1), withOdds).textsOf("odds");
    expect(first).toBe("Chance of victory: 62.5%.");
    expect(second).toMatch(/^Chance of victory: 50%, down from 62\.5%\./);
    const lucky = {
      ...written,
      hero: { health: 2000, damage: 1 },
      enemies: [{ ...enemies[0], damage: "d1000" }],
    };
    expect(told(lucky, undefined, withOdds).textsOf("odds")[0]).toMatch(/: over 99\.9%/);
  });

  it.each([
    ["a party", battle, "wagon-fort", /one hero against one foe/],
    ["a variant's parts", battleWith("mine", { ...STANDARD_PARTS }), "breakfast", /variant/],
    [
      "a module's own rules",
      { ...battle, prepare: (one) => battle.prepare(one) },
      "breakfast",
      /variant/,
    ],
  ])("say once that they cannot be given for %s", async (_, rulebook, name, reason) => {
    const { textsOf, linesOf } = telling(builtIn(name), 0, await rulebook.withOdds());
    expect(linesOf("odds")).toEqual([]);
    expect(textsOf("odds-unavailable")).toEqual([expect.stringMatching(reason)]);
  });

  it("decline a horde that would take too long to follow", () => {
    const enemies = [{ name: "Fly", count: 30_000, health: 1, damage: 0 }];
    const setup = withOdds.prepare(
      scenarioOf({ hero: { health: 9, damage: 1 }, enemies, rules: LISTED }),
    );
    const stop = (event) => {
      if (event.type !== "hero-armed") throw new Error(event.reason ?? event.type);
    };
    expect(() => setup.play(new Seed("a").dice(0), stop)).toThrow(/too large/);
  });

  it("are an option of the library's play", async () => {
    const events = await play({ scenario: "last-stand", seed: 1, odds: true });
    expect(events.slice(1, 4).map(({ type }) => type)).toEqual([
      "hero-armed",
      "odds",
      "fight-started",
    ]);
    await expect(play({ game: "trials", odds: true })).rejects.toThrow(/no exact odds/);
  });
});
