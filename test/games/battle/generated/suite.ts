import { beforeAll, describe, expect, it } from "vitest";
import { Seed } from "../../../../src/engine/dice/seed.js";
import { IGNORE } from "../../../../src/engine/events.js";
import { STANDARD_ABILITIES } from "../../../../src/games/battle/abilities/standard.js";
import battle from "../../../../src/games/battle/rulebook.js";
import { needsCombatants } from "../../../../src/games/battle/setup/needs.js";
import { watch } from "../../../support/battle.js";
import { deedsOfTheDead, expectTrueEnding, overspentUses, wrongHealth } from "./game-checks.js";
import { generate } from "./generator.js";
import { expectAsPlayed, keysIn, solvableKeys, solveWhatCanBe } from "./solver-checks.js";

function gamesOf(scenario, runs) {
  const setup = battle.prepare(scenario);
  return Array.from({ length: runs }, (_, run) => {
    const dice = () => new Seed("generated").dice(run);
    const random = dice();
    return { ...watch(setup, random), state: random.state(), scenario, setup, dice };
  });
}

/** `count` scenarios for each check; the solver is held against `runs` games of each. */
export function describeGenerated({ count, runs, seed }) {
  describe("in a scenario generated from the schema", () => {
    let games;
    beforeAll(() => {
      games = generate(count, seed).flatMap(({ scenario }) => gamesOf(scenario, 3));
    });

    it.each([
      ["nobody passes full health, and health changes only as the events say", wrongHealth],
      ["the dead never act, and only the fallen of the party rise", deedsOfTheDead],
      ["uses never go below 0", overspentUses],
    ])("%s", (_, breachesIn) => {
      for (const game of games) expect(breachesIn(game), JSON.stringify(game.scenario)).toEqual([]);
    });

    it("every game ends, for a reason that is true", () => {
      games.forEach(expectTrueEnding);
    });

    it("a game is the same whether or not anyone listens", () => {
      for (const { setup, dice, outcome, state } of games) {
        const random = dice();
        expect([setup.play(random, IGNORE), random.state()]).toEqual([outcome, state]);
      }
    });

    it("a game is the same with plain characters as with combatants", () => {
      const abilities = STANDARD_ABILITIES.filter(({ ordersTurnsOnly }) => !ordersTurnsOnly);
      const keys = abilities.flatMap(({ keys }) => Object.values(keys).flatMap(Object.keys));
      const scenarios = generate(3 * count, seed, ["actions", ...keys]).map(
        ({ scenario }) => scenario,
      );
      const plain = scenarios.filter((scenario) => !needsCombatants(scenario, STANDARD_ABILITIES));
      expect(plain.length).toBeGreaterThan(count / 2);
      for (const scenario of plain) expectSameWithCombatants(scenario);
    });

    it("the solver declines by naming a key, or agrees with played games, on every key that it takes", async () => {
      const unseen = new Set(solvableKeys());
      for (const { written } of generate(count, `${seed} solver`)) {
        const solved = await solveWhatCanBe(written);
        if (solved) expectAsPlayed(solved, runs);
        if (solved) for (const key of keysIn(solved.scenario)) unseen.delete(key);
      }
      expect([...unseen]).toEqual([]);
    });
  });
}

/** A rest of none changes nothing, but it is an ability's key, so everyone becomes a combatant. */
function expectSameWithCombatants(scenario) {
  const able = { ...scenario, rules: { ...scenario.rules, rest: "none" } };
  const told = ({ events, outcome, state }) => ({
    events: events
      .filter(({ type }) => type !== "round-started")
      .map((event) => ({ ...event, rolled: undefined, lost: undefined })),
    outcome,
    state,
  });
  expect(needsCombatants(able, STANDARD_ABILITIES)).toBe(true);
  expect(gamesOf(able, 2).map(told), JSON.stringify(scenario)).toEqual(
    gamesOf(scenario, 2).map(told),
  );
}
