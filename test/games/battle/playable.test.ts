import { describe, expect, it } from "vitest";
import { fight, scenarioOf } from "../../support/battle.js";

const hero = { health: 100, damage: "1d8" };
const guard = { name: "Guard", health: 12, damage: "1d6" };
const feather = { weapon: "feather", damage: "1d4-4" };

describe("a battle is refused before it starts", () => {
  it.each([
    ["the hero's weapon cannot wound", { hero: { ...hero, damage: 0 } }, "cannot wound Guard"],
    [
      "he may draw such a weapon",
      { hero: { health: 9 }, armory: [{ weapon: "axe", damage: 5 }, feather] },
      "feather from the armory cannot wound Guard",
    ],
    [
      "the cap on blows at an enemy is 0",
      { enemies: [{ ...guard, health: 2 }] },
      "no blow could wound Guard: rules.heroCap",
    ],
    [
      "the cap on blows at a citizen is 0",
      { citizens: [{ name: "Imp", health: 1 }] },
      "no blow could wound Imp",
    ],
    [
      "the cap on blows at the hero is 0",
      { hero: { ...hero, health: 1 } },
      "no blow could wound Ziska: rules.enemyCap",
    ],
    [
      "there is no weapon to draw",
      { enemies: [{ name: "Looter", health: 9 }] },
      "no entry to draw",
    ],
    [
      "the armory lacks the weapon",
      { hero: { health: 9, weapon: "axe" }, armory: [feather] },
      'no entry called "axe"',
    ],
    [
      "the armory has it twice",
      { enemies: [{ name: "A", health: 9, weapon: "feather" }], armory: [feather, feather] },
      '2 entries called "feather"',
    ],
    [
      "a count passes the limit",
      { enemies: [{ ...guard, count: "1e9" }] },
      "must be at most 100000",
    ],
    [
      "the counts together do",
      { enemies: [guard, guard].map((foe) => ({ ...foe, count: 60_000 })) },
      "the limit is 100,000",
    ],
    ["the dice do", { hero: { ...hero, damage: "999999999d20" } }, "limit of 200 dice"],
    [
      "the armory's dice together do",
      { armory: Array(3).fill({ weapon: "a", damage: "10d1000" }) },
      "the limit is 20,000",
    ],
    ["the blows would", { enemies: [{ ...guard, health: 1e9 }] }, "over 1,000,000 blows"],
    [
      "a percentage is ambiguous",
      { rules: { heroCap: 0.39 } },
      "0.39 is ambiguous: write 0.39% or 39%",
    ],
    ["a percentage is a bare 1", { rules: { citizenEscape: 1 } }, "1 is ambiguous"],
    [
      "a percentage is over 100",
      { rules: { enemyCap: "101%" } },
      "not a percentage from 0% to 100%",
    ],
  ])("when %s", (_, change, cause) => {
    expect(() =>
      scenarioOf({ hero, enemies: [guard], rules: { preset: "ziska" }, ...change }),
    ).toThrow(cause);
  });
});

describe("a battle is allowed", () => {
  it("when only a critical hit can wound, and one can happen", () => {
    const written = {
      hero: { health: 100, ...feather },
      enemies: [{ ...guard, armor: 10, damage: 0 }],
    };
    expect(() => scenarioOf(written)).toThrow("cannot wound");
    expect(fight({ ...written, rules: { criticals: "double-dice" } }).outcome.ending).toBe(
      "victory",
    );
  });

  it("when those who could not be wounded have a count of 0", () => {
    expect(fight({ hero, enemies: [{ ...guard, health: 1, count: 0 }] }).outcome.ending).toBe(
      "victory",
    );
  });
});
