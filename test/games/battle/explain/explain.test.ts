import { describe, expect, it } from "vitest";
import { explain, play, simulate } from "../../../../src/api/library.js";
import { casePath } from "../../../support/command.js";

const explained = (scenario, runs = 3) => explain({ scenario, runs, seed: 1, workers: 1 });
const byName = (rows) => Object.fromEntries(rows.map((row) => [row.name, row]));
const sum = (rows, key) => rows.reduce((all, row) => all + row[key], 0);
const alone = (hero, ...enemies) => ({
  party: [{ name: "Ann", ...hero }],
  encounters: [{ name: "Gate", enemies }],
});

describe("explain", () => {
  it("counts only health that is really lost", async () => {
    // Ann needs two blows for each rat. The first rat bites once, and the second three times.
    const rats = { name: "Rat", count: 2, health: 5, damage: 2 };
    const { fighters, encounters } = await explained(alone({ health: 20, damage: 4 }, rats));
    expect(fighters).toMatchObject([
      { name: "Ann", side: "hero", count: 1, dropped: 0, fell: 0, dealt: 10, taken: 8 },
      { name: "Rat", side: "enemy", count: 2, dropped: 1, fell: 1, dealt: 8, taken: 10 },
    ]);
    expect(encounters).toEqual([
      { name: "Gate", reached: 1, lostHere: 0, rounds: 4, healthAfter: 12 },
    ]);
  });

  it("gives the chance to drop for each one of a count", async () => {
    const rats = { name: "Rat", count: 4, health: 1, damage: 9 };
    const { fighters } = await explained(alone({ health: 1, damage: 1 }, rats));
    expect(fighters[1]).toMatchObject({ dropped: 0.25, fell: 0.25, dealt: 1 });
  });

  it("tells one who dropped and was raised from one who stayed down", async () => {
    // The ogre fells Ann. Bo raises her to her full 2, and the ogre falls to the next blow.
    const mend = { name: "mend", heal: 9, to: "allies", uses: 1 };
    const { fighters } = await explained({
      rules: { fallen: "down", firstStrike: "foe" },
      party: [
        { name: "Bo", health: 50, actions: [mend] },
        { name: "Ann", health: 2, damage: 5 },
      ],
      encounters: [{ enemies: [{ name: "Ogre", health: 5, damage: 7, target: "weakest" }] }],
    });
    expect(byName(fighters).Ann).toMatchObject({
      dropped: 1,
      fell: 0,
      taken: 2,
      healed: 0,
      regained: 2,
    });
    expect(byName(fighters).Bo).toMatchObject({ healed: 2, regained: 0, actions: { mend: 1 } });
  });

  it("counts bleeding for whoever caused it, and regeneration as healing", async () => {
    // The troll goes 10, 9; regains 1 and bleeds 4, to 6; regains 1 and bleeds 4, to 3; and then dies.
    const cut = { name: "cut", damage: 1, uses: 1, status: { name: "cut", bleed: 4 } };
    const troll = { name: "Troll", health: 10, regenerate: 1, actions: [] };
    const { fighters } = await explained(alone({ health: 9, actions: [cut] }, troll));
    expect(fighters).toMatchObject([{ dealt: 13 }, { taken: 13, healed: 3, regained: 3 }]);
  });

  it("says where the game is lost, and gives no means for a fight that is never reached", async () => {
    const foe = (name, health, damage) => ({
      name,
      rest: 1,
      enemies: [{ name: `${name} foe`, health, damage }],
    });
    const { encounters, fighters, typicalRuns } = await explained({
      hero: { health: 10, damage: 1 },
      encounters: [foe("Gate", 2, 3), foe("Hall", 99, 4), foe("Vault", 1, 1)],
    });
    const atStart = (health) => [{ name: "Ziska", health, pools: {} }];
    expect(encounters.map(({ anyDown }) => anyDown)).toEqual([0, 1, undefined]);
    expect(encounters).toMatchObject([
      { name: "Gate", reached: 1, lostHere: 0, rounds: 2, healthAfter: 7, atStart: atStart(10) },
      { name: "Hall", reached: 1, lostHere: 1, rounds: 2, healthAfter: 0, atStart: atStart(8) },
      { name: "Vault", reached: 0, lostHere: 0, rounds: null, healthAfter: null },
    ]);
    expect(fighters[0]).toMatchObject({ taken: 11, healed: 0, regained: 1 });
    expect(typicalRuns).toEqual({ win: null, loss: 0 });
  });

  it("has one row for all of a count who are met alone, with means a fight", async () => {
    const { encounters } = await explained({
      rules: { preset: "plain" },
      hero: { health: 10, damage: 1 },
      enemies: [{ name: "Rat", count: 3, health: 2, damage: 1 }],
    });
    expect(encounters).toEqual([
      { name: "Rat", reached: 1, lostHere: 0, rounds: 2, healthAfter: 8 },
    ]);
  });

  it("finds a coin's odds", async () => {
    const ogre = { name: "Ogre", health: 1, damage: 1 };
    const { fighters, encounters } = await explained(
      alone({ health: 1, damage: 1, hit: "25%" }, ogre),
      2000,
    );
    expect(Math.abs(encounters[0].lostHere - 0.75)).toBeLessThan(0.04);
    expect(fighters[0].dealt).toBeCloseTo(1 - encounters[0].lostHere, 10);
  });

  it.each([casePath("party-day"), "market-day"])(
    "plays the same runs as simulate %#",
    async (scenario) => {
      const { endings, fighters, encounters } = await explained(scenario, 200);
      const { measures, ...simulated } = await simulate({
        scenario,
        runs: 200,
        seed: 1,
        workers: 1,
      });
      const party = fighters.filter(({ side }) => side === "hero");
      const foes = fighters.filter(({ side }) => side !== "hero");
      expect(endings).toEqual(simulated.endings);
      expect(sum(encounters, "lostHere")).toBeCloseTo(1 - endings.victory.rate, 10);
      expect(sum(party, "fell")).toBeCloseTo(measures.fallen.mean, 10);
      expect(sum(party, "taken")).toBeCloseTo(sum(foes, "dealt"), 8);
      expect(sum(party, "dealt")).toBeCloseTo(sum(foes, "taken"), 8);
    },
  );

  it("offers as typical the win with the median health left", async () => {
    const scenario = alone({ health: 100, damage: 1 }, { name: "Rat", health: 2, damage: "1d20" });
    const { typicalRuns } = await explained(scenario, 9);
    const games = await Promise.all(
      [...Array(9).keys()].map((run) => play({ scenario, seed: 1, run })),
    );
    const left = games.map((events) => events.at(-1).healthLeft);
    expect(left[typicalRuns.win]).toBe(left.toSorted((a, b) => a - b)[4]);
  });

  it("is refused for a game that does not offer it", async () => {
    await expect(explain({ game: "trials" })).rejects.toThrow("The game trials has no explain");
  });
});
