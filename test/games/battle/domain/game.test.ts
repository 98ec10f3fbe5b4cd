import { describe, expect, it } from "vitest";
import { Duel, DUEL, FixedCap, GAME_OVER_RULES } from "../../../../src/battle.js";
import { baker, guard, play, ziska } from "./cast.js";

const threeGuards = () => [guard(), guard(), guard()];

describe("a fight", () => {
  it("is alternating blows, the hero's first, until one side is dead", () => {
    const blow = { type: "blow", hit: true, roll: null };
    const recruit = guard(undefined, { fullHealth: 15, cap: new FixedCap(15) });
    expect(play(ziska(), [recruit]).events).toMatchObject([
      { type: "hero-armed", hero: { name: "Ziska", side: "hero", health: 100, weapon: "mace" } },
      { type: "fight-started", foe: { name: "Guard", side: "enemy", health: 15, weapon: "pike" } },
      { ...blow, by: "hero", damage: 10, uncapped: 10, health: 5, actor: 1, target: 2 },
      { ...blow, by: "foe", damage: 5, uncapped: 5, health: 95, actor: 2, target: 1 },
      { ...blow, by: "hero", damage: 10, uncapped: 10, health: 0 },
      { type: "fight-ended", result: "won", heroHealth: 95, rounds: 2 },
    ]);
  });

  it("gives back none of the hero's health", () => {
    const { of } = play(ziska(), threeGuards());
    expect(of("fight-ended").map(({ heroHealth }) => heroHealth)).toEqual([90, 80, 70]);
  });

  it("follows the rules of its encounter", () => {
    const begin = (hero, foe, random, report) => {
      const duel = new Duel(foe, hero, random, report);
      return { play: () => duel.play(), moveOn: () => hero.setHealth(100) };
    };
    const rules = { ...DUEL, begin };
    const { of, outcome } = play(ziska(), threeGuards(), undefined, rules);
    expect(of("fight-ended").map(({ heroHealth }) => heroHealth)).toEqual([85, 85, 85]);
    expect(outcome.healthLeft).toBe(85);
  });
});

describe("the game is over", () => {
  it("in victory when no enemy is left alive, even if citizens are", () => {
    expect(play(ziska(), [guard(), guard(), baker()]).outcome).toEqual({
      ending: "victory",
      kills: 2,
      healthLeft: 80,
      lastFoe: "Guard",
      rounds: 6,
      fallen: 0,
    });
  });

  it("before any fight when there are no enemies", () => {
    const { outcome, of } = play(ziska(), [baker()]);
    expect(outcome).toEqual({
      ending: "victory",
      kills: 0,
      healthLeft: 100,
      lastFoe: null,
      rounds: 0,
      fallen: 0,
    });
    expect(of("fight-started")).toEqual([]);
  });

  it("when the hero is dead", () => {
    const { outcome, of } = play(ziska(undefined, { fullHealth: 15 }), threeGuards());
    expect(outcome).toEqual({
      ending: "hero-dead",
      kills: 1,
      healthLeft: 0,
      lastFoe: "Guard",
      rounds: 4,
      fallen: 1,
    });
    expect(of("fight-ended").map(({ result }) => result)).toEqual(["won", "lost"]);
  });

  it("when he has killed an innocent citizen, who is not counted as a kill", () => {
    expect(play(ziska(), [baker(), guard()]).outcome).toEqual({
      ending: "innocent-killed",
      kills: 0,
      healthLeft: 100,
      lastFoe: "Baker",
      rounds: 3,
      fallen: 0,
    });
  });

  it("by rules asked in the order hero-dead, innocent-killed, victory", () => {
    expect(GAME_OVER_RULES.map(({ ending }) => ending)).toEqual([
      "hero-dead",
      "innocent-killed",
      "victory",
    ]);
  });
});
