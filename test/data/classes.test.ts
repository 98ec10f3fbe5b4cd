import { describe, expect, it } from "vitest";
import { BUILT_IN, expectMean, games, post } from "./support.js";

const lostIn = ({ events }) => events.reduce((sum, { lost = 0 }) => sum + lost, 0);
const usesOf = (action, { events }) =>
  events.filter(({ type, name }) => type === "action" && name === action).length;

describe("a built-in hero", () => {
  it.each([
    ["barbarian 1", 14],
    ["barbarian 20", 225],
    ["fighter 5", 44],
    ["cleric 5", 38],
    ["sorcerer 5", 37],
    ["wizard 5", 32],
  ])("%s has %i health", (hero, health) => {
    expect(BUILT_IN.find(hero).fighter().health).toBe(health);
  });

  // Each term is a chance to hit times the mean damage, plus a chance of a critical times its dice.
  it.each([
    ["fighter 5", "surges for four blows", 4 * (0.65 * 10.5 + 0.1 * 4.5)],
    ["barbarian 5", "rages recklessly", 2 * (0.8775 * 12.5 + 0.0975 * 6.5)],
    ["paladin 5", "smites twice", 2 * (0.65 * 19.5 + 0.05 * 13.5)],
    ["ranger 5", "marks, and slays the hurt", 2 * (0.75 * 12 + 0.05 * 8) + 0.75 * 0.8 * 4.5],
    ["rogue 5", "has two tries at a sneak attack", 5.05 + 2.45 + 10.5 * (0.7 + 0.35 * 0.7)],
    ["monk 2", "adds a flurry", 0.55 * 7.5 + 0.05 * 4.5 + 2 * (0.55 * 5.5 + 0.05 * 2.5)],
    ["warlock 2", "adds the modifier to a blast", 0.55 * 8.5 + 0.05 * 5.5],
    ["wizard 5", "casts a fireball", 28],
    ["sorcerer 6", "quickens a bolt after a fireball", 28 + 4 + 0.65 * 15 + 0.05 * 11],
  ])("%s %s in round 1", async (hero, _, mean) => {
    const party = [hero, post({ name: "Friend" })];
    const written = { party, enemies: [post({ saves: -100 })], rules: { rounds: 1 } };
    expectMean((await games(written, 1000, true)).map(lostIn), mean);
  });

  it.each([
    ["barbarian 1", 10],
    ["rogue 5", 10],
    ["fighter 1", 21],
  ])("%s loses %i to a slashing blow of 21", async (hero, lost) => {
    const enemies = [{ name: "Axe", health: 1e9, damage: "21 slashing", hit: "100%" }];
    const party = [{ from: hero, health: 1000 }];
    const [game] = await games({ party, enemies, rules: { rounds: 1, firstStrike: "hero" } }, 1);
    expect(game.healthLeft).toBe(1000 - lost);
  });

  it("raises a dying friend with a word, and then has room only for a cantrip", async () => {
    const party = [post({ name: "Friend", health: 30 }), "cleric 1"];
    const blow = { name: "blow", uses: 1, damage: "30", sure: true, target: "first" };
    const rules = { rounds: 1, firstStrike: "foe" };
    const played = await games({ party, enemies: [post({ actions: [blow] })], rules }, 300, true);
    const healed = played.map(({ events }) => events.find(({ type }) => type === "healed"));
    expectMean(
      healed.filter(Boolean).map(({ amount }) => amount),
      2.5 + 3 + 3,
    );
    const healers = played.filter((game) => usesOf("healing word", game) > 0);
    expect(new Set(healers.map((game) => usesOf("sacred flame", game)))).toEqual(new Set([1]));
  });

  it("steadies a dying friend once, when there is no slot for a word", async () => {
    const cleric = { from: "cleric 1", pools: { "slot 1": 0 } };
    const party = [cleric, post({ name: "Friend", health: 30 })];
    const blow = { name: "blow", uses: 1, damage: "30", sure: true, target: "strongest" };
    const rules = { rounds: 6, firstStrike: "foe" };
    const played = await games({ party, enemies: [post({ actions: [blow] })], rules }, 50, true);
    expect(new Set(played.map((game) => usesOf("spare the dying", game)))).toEqual(new Set([1]));
    expect(played.flatMap(({ events }) => events.filter(({ type }) => type === "died"))).toEqual(
      [],
    );
  });

  it("wizard 5 has a third fireball after a short rest", async () => {
    const encounters = [
      { enemies: [post({ health: 200, saves: -100 })], rest: "short" },
      { enemies: [post({ health: 200, saves: -100 })] },
    ];
    const rules = { pace: "all-in" };
    const [game] = await games({ party: ["wizard 5"], encounters, rules }, 1, true);
    expect(usesOf("fireball", game)).toBe(3);
  });
});
