import { expect } from "vitest";
import { holdersIn } from "../../../../src/games/battle/scenario/holders.js";
import { STANDARD_PARTS } from "../../../../src/games/battle/setup/parts.js";
import { prepare } from "../../../../src/games/battle/setup/prepare.js";

// Each gives the events of one game that break its rule.

/** Each event, with everyone by id as they stood before it. */
function* withHealth(events) {
  const people = new Map();
  for (const event of events) {
    for (const person of event.party ?? event.foes ?? [])
      people.set(person.id, { ...person, full: person.health });
    yield { event, actor: people.get(event.actor), target: people.get(event.target) };
    if ("health" in event)
      people.set(event.target, { ...people.get(event.target), health: event.health });
  }
}

const eventsWhere = (events, isSo) =>
  [...withHealth(events)].filter(isSo).map(({ event }) => event);

export function wrongHealth({ events }) {
  return eventsWhere(events, ({ event: { health, amount = 0, damage = 0 }, target }) => {
    if (health === undefined) return false;
    return (
      health > target.full ||
      Math.min(amount, damage) < 0 ||
      health !== Math.max(0, target.health + amount - damage)
    );
  });
}

export function deedsOfTheDead({ events, scenario }) {
  return eventsWhere(events, ({ event, actor, target }) => {
    if (["action", "blow", "healed"].includes(event.type) && actor.health === 0) return true;
    if (target?.health !== 0 || !("health" in event)) return false;
    const mayRise = target.side === "hero" && scenario.rules.fallen === "down";
    return !(mayRise && ["healed", "rested"].includes(event.type));
  });
}

export function overspentUses({ events, scenario }) {
  const actions = holdersIn(scenario)
    .filter(({ level }) => level === "action")
    .map(({ spec }) => spec);
  const periods = { game: 0, fight: 0, rest: 0 };
  const taken = new Map();
  return events.filter(({ type, name, actor }) => {
    if (type === "fight-started") periods.fight++;
    if (type === "rest-started") periods.rest++;
    if (type !== "action") return false;
    const { uses = Infinity, per = "game" } = actions.find((action) => action.name === name);
    const key = [actor, name, periods[per]].join();
    return taken.set(key, 1 + (taken.get(key) ?? 0)).get(key) > uses;
  });
}

export function expectTrueEnding({ events, outcome, scenario }) {
  const last = new Map();
  for (const { event, target } of withHealth(events))
    if ("health" in event) last.set(target.id, { ...target, health: event.health });
  const dead = (side) =>
    [...last.values()].filter((person) => person.side === side && person.health === 0).length;
  const enemies = [scenario, ...(scenario.encounters ?? [])].flatMap((list) => list.enemies);
  const truths = {
    "hero-dead": dead("hero") === events[0].party.length,
    "innocent-killed": dead("citizen") > 0,
    victory: dead("enemy") === enemies.reduce((sum, { count = 1 }) => sum + count, 0),
    stalemate:
      events.at(-1).rounds % (scenario.rules.patience ?? Infinity) === 0 ||
      events.at(-1).rounds === scenario.rules.rounds,
  };
  const ending = Object.keys(truths).find((name) => truths[name]);
  expect(outcome).toMatchObject({ ending, kills: dead("enemy"), fallen: dead("hero") });
}

/** Plays a game, and gives what was out of bounds about any creature at any event. */
export function outOfBounds(scenario, random) {
  const [creatures, breaches] = [new Set(), []];
  const feature = () => ({
    startFight: (one) => creatures.add(one),
    startTurn: (one) => creatures.add(one),
  });
  const abilities = [{ keys: { fighter: { name: {} } }, feature }];
  const isWithin = (value, most = Infinity) =>
    Number.isInteger(value) && value >= 0 && value <= most;
  const isSound = ({ health, fullHealth, shield, temporary, pools, isDead }) =>
    isWithin(health, isDead ? 0 : fullHealth) &&
    [shield, temporary].every((value) => isWithin(value)) &&
    pools.every(({ left, rule }) => isWithin(left, rule.size));
  prepare(scenario, { ...STANDARD_PARTS, abilities }).play(random, (event) => {
    for (const one of creatures) if (!isSound(one)) breaches.push([one.name, event]);
  });
  return { breaches, watched: creatures.size };
}
