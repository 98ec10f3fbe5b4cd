import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { anyScenario, manyGames } from "../../support/battle.js";

/** Checks three games of each generated scenario. Each event comes with the foe of its fight. */
function always(check) {
  const property = fc.property(anyScenario, fc.string(), (scenario, seed) => {
    for (const { events, outcome } of manyGames(scenario, 3, seed)) {
      let foe;
      check(
        events.map((event) => ({ ...event, foe: (foe = event.foe ?? foe) })),
        scenario,
        outcome,
      );
    }
  });
  fc.assert(property, { seed: 1420, numRuns: 30 });
}

const blowsIn = (events) => events.filter(({ type }) => type === "blow");

describe("in any battle", () => {
  it("the caps hold", () => {
    always((events, { hero, rules }) => {
      for (const { by, damage, foe } of blowsIn(events)) {
        const [cap, full] =
          by === "hero" ? [rules.heroCap, foe.health] : [rules.enemyCap, hero.health];
        expect(damage * 100).toBeLessThanOrEqual(parseInt(cap) * full);
      }
    });
  });

  it("the hero's health never rises, and falls only by the blows at him", () => {
    always((events, { hero }, { healthLeft }) => {
      let health = hero.health;
      for (const blow of blowsIn(events).filter(({ by }) => by === "foe")) {
        expect(blow.damage).toBeGreaterThanOrEqual(0);
        expect(blow.health).toBe((health = Math.max(0, health - blow.damage)));
      }
      expect(healthLeft).toBe(health);
    });
  });

  it("citizens never wound", () => {
    always((events) => {
      expect(
        blowsIn(events).filter(({ by, foe }) => by === "foe" && foe.side === "citizen"),
      ).toEqual([]);
    });
  });

  it("the game ends, for a reason that is true, and the kills add up", () => {
    always((events, { enemies }, { ending, kills, healthLeft }) => {
      const killed = (side) =>
        events.filter(({ result, foe }) => result === "won" && foe.side === side).length;
      const army = enemies.reduce((sum, { count = 1 }) => sum + count, 0);
      const truths = {
        victory: kills === army,
        "hero-dead": healthLeft === 0,
        "innocent-killed": killed("citizen") === 1,
      };
      expect(kills).toBe(killed("enemy"));
      expect(Object.keys(truths).filter((name) => truths[name])).toEqual([ending]);
    });
  });
});
