import { describe, expect, it } from "vitest";
import { ENEMY_CAP, FixedCap, HERO_CAP, ShareOfHealthCap } from "../../../../src/battle.js";
import { guard, play, weapon, ziska } from "./cast.js";

const cannon = weapon("cannon", "500");

describe("a cap", () => {
  it("lets a blow of the hero's take at most 39% of the target's full health", () => {
    const cap = new ShareOfHealthCap(HERO_CAP);
    expect([38, 39, 40, 500].map((damage) => cap.limit(damage, 100))).toEqual([38, 39, 39, 39]);
  });

  it("lets a blow at the hero take at most 59% of his full health", () => {
    expect(new ShareOfHealthCap(ENEMY_CAP).limit(500, 100)).toBe(59);
  });

  it("is rounded down", () => {
    expect(new ShareOfHealthCap(HERO_CAP).limit(5, 12)).toBe(4);
  });

  it("is a share of full health, and not of what is left", () => {
    const { blows } = play(ziska(cannon), [guard(cannon, { fullHealth: 100 })]);
    expect(blows("hero")).toMatchObject([
      { damage: 39, health: 61 },
      { damage: 39, health: 22 },
    ]);
    expect(blows("foe")).toMatchObject([
      { damage: 59, uncapped: 500, health: 41 },
      { damage: 59, health: 0 },
    ]);
  });

  it("may be a fixed number, the same for the weak and the strong", () => {
    const cap = new FixedCap(7);
    expect([cap.limit(6, 10), cap.limit(8, 10), cap.limit(8, 1000)]).toEqual([6, 7, 7]);
  });
});
