import { expect } from "vitest";
import { IGNORE } from "../../../src/engine/events.js";
import battle from "../../../src/games/battle/rulebook.js";
import { LoadedDice, scenarioOf, watch } from "../../support/battle.js";

// Small fights for the rules' tests. Everyone has 100 health unless a test says otherwise.

/** One who does nothing on their turn. */
export const idle = (name, keys?) => ({ name, health: 100, actions: [], ...keys });

/** One whose plain attack does 10. */
export const striker = (name, keys?) => ({ name, health: 100, damage: 10, ...keys });

/** One who has a single action, called "move" unless it has a name. */
export const doing = (name, action, keys?) =>
  idle(name, { actions: [{ name: "move", ...action }], ...keys });

/** An action that is taken once, as a bonus, to set a scene. */
export const opening = (step) => ({ name: "opening", bonus: true, uses: 1, ...step });

/** Plays with dice that show `faces` in turn, all of which the game must ask for. */
export function playOut(setup, faces = []) {
  const dice = new LoadedDice(...faces);
  const game = watch(setup, dice);
  expect(dice.faces, "dice that were not rolled").toEqual([]);
  return { ...byName(game.events), outcome: game.outcome, sides: dice.asked };
}

/** The same from a scenario, whose game must also end alike when nobody listens. */
export function day(written, faces = []) {
  const setup = battle.prepare(scenarioOf(written));
  const game = playOut(setup, faces);
  expect(setup.play(new LoadedDice(...faces), IGNORE)).toEqual(game.outcome);
  return game;
}

/** One fight, the party first, of one round unless `rounds` says more. */
export function skirmish(party, enemies, { faces, encounter, ...rules } = {}) {
  const encounters = [{ enemies: [enemies].flat(), ...encounter }];
  return day({ party: [party].flat(), encounters, rules: { rounds: 1, ...rules } }, faces);
}

/** A fight against an enemy who does nothing, and falls to any wound. */
export const walkover = (keys?) => ({ enemies: [idle("Rat", { health: 1 })], ...keys });

/** The same events with names in place of ids, and ways to read them. */
export function byName(numbered) {
  const people = numbered.flatMap(({ party, foes }) => party ?? foes ?? []);
  const nameOf = (id) => people.find((person) => person.id === id)?.name;
  const events = numbered.map((event) => ({
    ...event,
    ...("actor" in event && { actor: nameOf(event.actor) }),
    ...("target" in event && { target: nameOf(event.target) }),
    ...("order" in event && { order: event.order.map(nameOf) }),
  }));
  const of = (type) => events.filter((event) => event.type === type);
  const each = (type, field) => of(type).map((event) => event[field]);
  const blowsOf = (name) => of("blow").filter(({ actor }) => actor === name);
  return {
    events,
    of,
    each,
    blowsOf,
    damageBy: (name) => blowsOf(name).map(({ damage }) => damage),
    targetsOf: (name) => blowsOf(name).map(({ target }) => target),
    /** The types of the events, where they are among these. */
    sequence: (...types) => events.map(({ type }) => type).filter((type) => types.includes(type)),
    /** For each round of the game, that field of the events of that type. */
    byRound: (type, field) =>
      events.reduce((rounds, event) => {
        if (event.type === "round-started") rounds.push([]);
        if (event.type === type) rounds.at(-1).push(event[field]);
        return rounds;
      }, []),
  };
}

/** Expects a share of trials to be within four standard errors of its chance. */
export function expectShare(trials, isSo, chance) {
  const noise = 4 * Math.sqrt((chance * (1 - chance)) / trials.length);
  expect(Math.abs(trials.filter(isSo).length / trials.length - chance)).toBeLessThanOrEqual(noise);
}
