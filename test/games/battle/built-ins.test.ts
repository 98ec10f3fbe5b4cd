import { describe, expect, it } from "vitest";
import battle from "../../../src/games/battle/rulebook.js";
import { manyGames } from "../../support/battle.js";

const { breakfast, "market-day": marketDay, "last-stand": lastStand } = battle.scenarios;
const endingsOf = async ({ scenario }) => (await battle.prepare(scenario).solve()).endings;

describe("the default battle", () => {
  const { scenario } = breakfast;

  it("follows the rules to the letter, with five to seven soldiers and two citizens", () => {
    expect([battle.name, Object.keys(battle.scenarios)[0]]).toEqual(["battle", "breakfast"]);
    expect(scenario.rules).toMatchObject({
      heroCap: "39%",
      enemyCap: "59%",
      citizenEscape: "0%",
      order: "shuffled",
    });
    expect([5, 6, 7]).toContain(scenario.enemies.length);
    expect(scenario.citizens).toHaveLength(2);
  });

  it("is won at least 2% of the time, and kills Ziska at least 10%", async () => {
    const endings = await endingsOf(breakfast);
    expect(endings.victory).toBeGreaterThanOrEqual(0.02);
    expect(endings["hero-dead"]).toBeGreaterThanOrEqual(0.1);
  });

  it("arms Ziska at random, and has both caps bite at times", () => {
    const events = manyGames(scenario, 500).flatMap((game) => game.events);
    const capped = (side) =>
      events.filter(({ by, damage, uncapped }) => by === side && damage < uncapped);
    expect(new Set(events.flatMap(({ hero }) => hero?.weapon ?? [])).size).toBe(
      scenario.armory.length,
    );
    expect(Math.min(capped("hero").length, capped("foe").length)).toBeGreaterThan(5);
  });
});

describe("the kinder battles", () => {
  it("market-day gives each ending at least 20%", async () => {
    expect(Math.min(...Object.values(await endingsOf(marketDay)))).toBeGreaterThanOrEqual(0.2);
  });

  it("last-stand has no citizens", () => {
    expect(lastStand.scenario.citizens).toEqual([]);
  });
});

it("the battle's format gives each built-in back unchanged", async () => {
  const { schema } = await battle.format();
  for (const { scenario } of Object.values(battle.scenarios))
    expect(schema.parse(scenario)).toEqual(scenario);
});

describe("the wagon fort", () => {
  const games = manyGames(battle.scenarios["wagon-fort"].scenario, 200);
  const shareWith = (isSo) => games.filter(({ events }) => events.some(isSo)).length / games.length;
  const [ZISKA, ANKA] = [1, 2];

  it.each([
    "initiative",
    "surprised",
    "healed",
    "rested",
    "regenerated",
    "recharged",
    "status-gained",
    "status-ended",
    "bled",
    "turn-skipped",
  ])("shows %s in most games", (type) => {
    expect(shareWith((event) => event.type === type)).toBeGreaterThan(0.5);
  });

  it.each([
    ["a bonus action", ({ bonus }) => bonus],
    ["a saved blow for half", ({ save, damage }) => save?.passed && damage > 0],
    [
      "a chance to hit",
      ({ type, actor, roll, save }) => type === "blow" && actor === ANKA && roll === null && !save,
    ],
    [
      "armour that soaks",
      ({ target, hit, rolled, uncapped }) => target === ZISKA && hit && uncapped === rolled - 1,
    ],
    [
      "a resisted blow",
      ({ by, hit, rolled, uncapped }) => by === "hero" && hit && uncapped < rolled,
    ],
    ["a doubled blow", ({ rolled, uncapped }) => uncapped > rolled],
    ["a critical hit", ({ roll }) => roll === 20],
  ])("shows %s in most games", (_, isSo) => {
    expect(shareWith(isSo)).toBeGreaterThan(0.5);
  });

  it("is won more often than not, but can be lost", () => {
    const won = games.filter(({ outcome }) => outcome.ending === "victory").length / games.length;
    expect(won).toBeGreaterThan(0.55);
    expect(won).toBeLessThan(0.9);
  });
});
