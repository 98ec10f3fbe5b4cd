import { beforeAll, describe, expect, it } from "vitest";
import { Seed } from "../../../../src/engine/dice/seed.js";
import { IGNORE } from "../../../../src/engine/events.js";

import battle from "../../../../src/games/battle/rulebook.js";
import { isPlain } from "../../../../src/games/battle/setup/needs.js";
import { watch } from "../../../support/battle.js";
import { telling } from "../narration/telling.js";
import {
  deedsOfTheDead,
  expectTrueEnding,
  outOfBounds,
  overspentUses,
  wrongHealth,
} from "./game-checks.js";
import { generate, SIMPLE_KEYS } from "./generator.js";
import { expectAsPlayed, keysIn, SOLVED_KEYS, solveWhatCanBe } from "./solver-checks.js";

const PLAIN_KEYS =
  `name hero party enemies encounters citizens armory rules count health weapon damage attack armor
  initiative target firstStrike surprised preset heroCap enemyCap order citizenEscape criticals
  partyTarget enemyTarget fallen rounds meet`.split(/\s+/);

function expectSameUnheard({ setup, dice, outcome, state }) {
  const random = dice();
  expect([setup.play(random, IGNORE), random.state()]).toEqual([outcome, state]);
}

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
  describe("with traits generated from the whole language", () => {
    let scenarios;
    beforeAll(() => {
      scenarios = generate(count, seed).map(({ scenario }) => scenario);
    });

    it("health, shields and pools stay in bounds", () => {
      const games = scenarios.map((scenario) => outOfBounds(scenario, new Seed(seed).dice(0)));
      expect(games.flatMap(({ breaches }) => breaches)).toEqual([]);
      expect(games.filter(({ watched }) => watched > 1).length).toBeGreaterThan(count / 2);
    });

    it("every game ends, and is the same whether or not anyone listens", () => {
      for (const scenario of scenarios) gamesOf(scenario, 2).forEach(expectSameUnheard);
    });

    it("the story has no gap in it", () => {
      for (const scenario of scenarios)
        expect(telling(scenario).text, JSON.stringify(scenario)).not.toMatch(
          /undefined|NaN|\[object|\{\w+\}/,
        );
    });
  });

  describe("in a scenario generated from the simple keys", () => {
    let games;
    beforeAll(() => {
      games = generate(count, seed, SIMPLE_KEYS).flatMap(({ scenario }) => gamesOf(scenario, 3));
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
      games.forEach(expectSameUnheard);
    });

    it("a game is the same with plain turns as with full ones", () => {
      const scenarios = generate(3 * count, seed, PLAIN_KEYS).map(({ scenario }) => scenario);
      const plain = scenarios.filter(isPlain);
      expect(plain.length).toBeGreaterThan(count / 2);
      for (const scenario of plain) expectSameInFull(scenario);
    });

    it("the solver declines by naming a key, or agrees with played games, on every key that it takes", async () => {
      const unseen = new Set(SOLVED_KEYS);
      for (const { written } of generate(count, `${seed} solver`, SIMPLE_KEYS)) {
        const solved = await solveWhatCanBe(written);
        if (solved) expectAsPlayed(solved, runs);
        if (solved) for (const key of keysIn(solved.scenario)) unseen.delete(key);
      }
      expect([...unseen]).toEqual([]);
    });
  });
}

/** A rest of none changes nothing, but it calls for full turns. */
function expectSameInFull(scenario) {
  const able = { ...scenario, rules: { ...scenario.rules, rest: "none" } };
  const told = ({ events, outcome, state }) => ({
    events: events
      .filter(({ type }) => type !== "round-started")
      .map((event) => ({ ...event, rolled: undefined, lost: undefined, critical: undefined })),
    outcome,
    state,
  });
  expect(isPlain(able)).toBe(false);
  expect(gamesOf(able, 2).map(told), JSON.stringify(scenario)).toEqual(
    gamesOf(scenario, 2).map(told),
  );
}
