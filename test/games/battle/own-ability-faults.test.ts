import { describe, expect, it } from "vitest";
import { battleWithAbilities, explain, play } from "../../../src/index.js";

const scenario = {
  rules: { preset: "plain" },
  hero: { name: "Vlad", health: 20, damage: 10, leech: true },
  enemies: [{ name: "Guard", health: 13, damage: 8 }],
};

/** Two blows of 10 kill the guard, who strikes once between them. */
function leeching(drink) {
  return battleWithAbilities("leeching", {
    keys: { fighter: { leech: { about: "Drinks", schema: ({ z }) => z.boolean() } } },
    feature: () => ({ hasStruck: drink }),
  });
}

const drinking = (fields) => (bearer, fight, blow) => {
  bearer.heal(blow.lost);
  fight.report?.({ type: "drank", target: bearer.id, health: bearer.health, ...fields });
};

describe("an ability of a user's own", () => {
  it("is told the health really lost, which may be less than the damage", async () => {
    const events = await play({ game: leeching(drinking({})), scenario });
    expect(events.at(-1).healthLeft).toBe(20 - 8 + 3);
  });

  it.each([NaN, 1.5])("is stopped when it heals %s", async (amount) => {
    const game = leeching((bearer) => bearer.heal(amount));
    await expect(play({ game, scenario })).rejects.toThrow("health must be a whole number");
  });

  it("is counted by explain for the actor that its event names", async () => {
    const { fighters } = await explain({
      game: leeching(drinking({ actor: 1 })),
      scenario,
      runs: 2,
    });
    expect(fighters[0]).toMatchObject({ dealt: 13, taken: 8, healed: 3 });
  });
});
