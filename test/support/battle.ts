import fc from "fast-check";
import { Random } from "../../src/engine/dice/random.js";
import { Seed } from "../../src/engine/dice/seed.js";
import { readContextOf } from "../../src/files/scenario/format-of.js";
import { Draft } from "../../src/files/scenario/draft.js";
import { fromObject } from "../../src/files/scenario/syntax/from-object.js";
import battle from "../../src/games/battle/rulebook.js";
import { formatFor } from "../../src/games/battle/scenario/format.js";
import { STANDARD_PARTS } from "../../src/games/battle/setup/parts.js";

export const FORMAT = formatFor(STANDARD_PARTS);

export function scenarioOf(written, warn?, format = FORMAT) {
  return Draft.ofSource(fromObject(written, "scenario"), readContextOf(format, warn)).finish();
}

export function warningsOf(written) {
  const warnings = [];
  scenarioOf(written, (warning) => warnings.push(warning));
  return warnings;
}

/** Dice that show these faces in turn. Other draws are fair. */
export class LoadedDice extends Random {
  constructor(...faces) {
    super(1, 2, 3, 4);
    this.faces = faces;
    this.asked = [];
  }

  roll(sides) {
    if (this.faces.length === 0) throw new Error("The loaded dice have run out.");
    this.asked.push(sides);
    return this.faces.shift();
  }
}

/** A game that would never end fails its test, and does not hang it. */
export const recordIn = (events) => (event) => {
  if (events.push(event) > 200_000) throw new Error("The game does not end.");
};

export function fight(written, random = new Seed("test").dice(0), rulebook = battle) {
  return watch(rulebook.prepare(scenarioOf(written)), random);
}

export function watch(setup, random) {
  const events = [];
  const outcome = setup.play(random, recordIn(events));
  const of = (type) => events.filter((event) => event.type === type);
  const blows = (by) => of("blow").filter((blow) => blow.by === by);
  const foes = of("fight-started").map(({ foe }) => foe);
  return { events, outcome, of, blows, foes };
}

/** The events of many runs of one scenario. `load` may tamper with each run's dice. */
export function manyGames(scenario, runs, seed = "many", load = (dice) => dice) {
  const [setup, key] = [battle.prepare(scenario), new Seed(seed)];
  return Array.from({ length: runs }, (_, run) => {
    const events = [];
    return { outcome: setup.play(load(key.dice(run)), recordIn(events)), events };
  });
}

const whole = (min, max) => fc.integer({ min, max });
const damage = fc.constantFrom(
  "7",
  "d6",
  "2d8+3",
  "1d6+1d4-1",
  "4d6kh3",
  "2d20kl1",
  "1d8-3",
  "9-d6",
);
const fighter = (health, more) =>
  fc.record(
    { name: fc.constant("X"), health, damage, attack: whole(-3, 8), armor: whole(5, 22), ...more },
    { requiredKeys: ["name", "health"] },
  );
const percent = (min) => fc.oneof(fc.constant(100), whole(min, 100)).map((value) => `${value}%`);

/** Playable scenarios that use every option of the format. */
export const anyScenario = fc
  .record({
    hero: fighter(whole(10, 120)),
    enemies: fc.array(fighter(whole(5, 30), { count: whole(0, 3) }), { maxLength: 3 }),
    citizens: fc.array(fighter(whole(5, 20), { count: whole(0, 2) }), { maxLength: 2 }),
    armory: fc.array(fc.record({ weapon: fc.constant("w"), damage }), {
      minLength: 1,
      maxLength: 3,
    }),
    rules: fc.record({
      heroCap: percent(20),
      enemyCap: percent(20),
      firstStrike: fc.constantFrom("hero", "foe", "random"),
      order: fc.constantFrom("shuffled", "listed"),
      citizenEscape: percent(0),
      criticals: fc.constantFrom("none", "double-dice"),
    }),
  })
  .map(scenarioOf);
