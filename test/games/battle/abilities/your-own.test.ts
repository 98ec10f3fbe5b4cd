import { describe, expect, it } from "vitest";
import { battleWithAbilities } from "../../../../src/games/battle/rulebook.js";
import { scenarioOf } from "../../../support/battle.js";
import { doing, idle, playOut, striker, walkover } from "../table.js";

/** An ability whose one key is `gift`, a number, at that level. */
const gift = (level, hooks, key?) => ({
  keys: { [level]: { gift: { about: "A gift", schema: ({ amount }) => amount, ...key } } },
  ...hooks,
});

async function load(ability, written) {
  const rulebook = battleWithAbilities("gifted", ability);
  const scenario = scenarioOf(written, undefined, await rulebook.format());
  return { scenario, setup: rulebook.prepare(scenario) };
}

async function played(ability, written, faces?) {
  return playOut((await load(ability, written)).setup, faces);
}

const duel = (hero, foe = idle("Orc"), rounds = 1) => ({
  party: [hero],
  enemies: [foe],
  rules: { rounds },
});
const gifted = striker("Ann", { gift: 3 });

/** Ann has the feature, and the orc has not. */
const withFeature = (feature, written = duel(gifted), faces?) =>
  played(gift("fighter", { feature: () => feature }), written, faces);

describe("an ability of your own", () => {
  it("brings its keys, with their schemas, and the standard battle knows nothing of them", async () => {
    expect((await load(gift("fighter"), duel(gifted))).scenario.party[0].gift).toBe(3);
    await expect(load(gift("fighter"), duel({ ...gifted, gift: -1 }))).rejects.toThrow(
      "at least 0",
    );
    expect(() => scenarioOf(duel(gifted))).toThrow('"gift"');
  });

  it("may say why its key cannot stand where it does", async () => {
    const ability = gift(
      "fighter",
      {},
      { problem: ({ armor }) => armor === undefined && "needs armor" },
    );
    await expect(load(ability, duel(gifted))).rejects.toThrow("needs armor");
    expect((await played(ability, duel({ ...gifted, armor: 5 }))).damageBy("Ann")).toEqual([10]);
  });

  it("is declined by the exact solver, which names the key", async () => {
    const { setup } = await load(gift("fighter"), duel(gifted));
    await expect(setup.solve()).rejects.toThrow("cannot take party.Ann.gift");
  });

  it("is named by position where two fighters share a name, as --set needs", async () => {
    const rat = { name: "Rat", health: 5, damage: "1" };
    const scenario = { hero: { health: 5, damage: "1" }, enemies: [rat, { ...gifted, ...rat }] };
    const { setup } = await load(gift("fighter"), scenario);
    await expect(setup.solve()).rejects.toThrow("cannot take enemies.#2.gift");
  });

  it("gets a round limit where it is used, unless it says that it never stalls", async () => {
    const limit = async (hooks, hero) =>
      (await load(gift("fighter", hooks), { ...duel(hero), rules: {} })).scenario.rules.rounds;
    expect(await limit({}, gifted)).toBe(1000);
    expect(await limit({}, striker("Ann"))).toBeUndefined();
    expect(await limit({ neverStalls: true }, gifted)).toBeUndefined();
  });

  it("may give a fighter a feature, fresh for each game and each twin", async () => {
    const feature = (fighter) => {
      let fury = 0;
      return {
        bonus: (stat) => (stat === "damage" ? fury : 0),
        endTurn: () => (fury += fighter.gift),
      };
    };
    const { setup } = await load(
      gift("fighter", { feature }),
      duel({ ...gifted, count: 2 }, undefined, 2),
    );
    const game = () => playOut(setup).damageBy("Ann");
    expect([game(), game()]).toEqual(Array(2).fill([10, 10, 13, 13]));
  });

  it("may wrap a fighter's tactic", async () => {
    const cower = { perform: () => {} };
    const tactic = (inner, { gift }) => ({
      choose: (actor, fight) => (actor.health < gift ? cower : inner.choose(actor, fight)),
    });
    const written = duel(striker("Ann"), striker("Orc", { gift: 85 }), 3);
    expect((await played(gift("fighter", { tactic }), written)).byRound("blow", "actor")).toEqual([
      ["Ann", "Orc"],
      ["Ann"],
      ["Ann"],
    ]);
  });

  it("may change the plain attack", async () => {
    const ability = gift("fighter", { plainAttack: ({ gift }) => ({ times: gift }) });
    expect((await played(ability, duel(gifted))).damageBy("Ann")).toEqual([10, 10, 10]);
  });

  it("may put a condition on an action, which is told when that is taken", async () => {
    const condition = ({ gift }) => {
      let wait = 0;
      return { isMet: () => wait <= 0, spend: () => (wait = gift), endTurn: () => wait-- };
    };
    const ann = doing("Ann", { damage: 7, gift: 3 }, { damage: 1 });
    expect(
      (await played(gift("action", { condition }), duel(ann, undefined, 4))).damageBy("Ann"),
    ).toEqual([7, 1, 1, 7]);
  });

  it("may add an effect to a step, which is then enough for a step", async () => {
    const step = (plan, { gift }) => ({
      ...plan,
      effects: [...plan.effects, ({ target }) => target.setHealth(gift)],
    });
    const written = duel(doing("Ann", { gift: 0 }));
    expect((await played(gift("step", { step }, { isEffect: true }), written)).outcome.kills).toBe(
      1,
    );
    await expect(load(gift("step", { step }), written)).rejects.toThrow("does nothing");
  });

  it("may wrap the rules of a fight, and report events of its own", async () => {
    const fight = (inner, { encounter }) => ({
      ...inner,
      aftermath: (heroes, fight) => fight.report?.({ type: "loot", gold: encounter.gift }),
    });
    const written = { party: [striker("Ann")], encounters: [walkover({ gift: 7 }), walkover()] };
    expect((await played(gift("encounter", { fight }), written)).each("loot", "gold")).toEqual([7]);
  });

  it("may add a rule", async () => {
    const fight = (inner, { rules }) => ({ ...inner, roundLimit: rules.gift });
    const written = { ...duel(striker("Ann")), rules: { gift: 2 } };
    expect((await played(gift("rules", { fight }), written)).damageBy("Ann")).toEqual([10, 10]);
  });
});

describe("a feature of your own", () => {
  const attacked = (orc) => duel(idle("Ann", { gift: 3, armor: 10 }), orc);

  it("may add to attack and armour", async () => {
    const written = duel({ ...gifted, armor: 10 }, striker("Orc", { armor: 10 }));
    const feature = { bonus: (stat) => ({ attack: 2, armor: 5 })[stat] ?? 0 };
    expect((await withFeature(feature, written, [8, 14])).each("blow", "hit")).toEqual([
      true,
      false,
    ]);
  });

  it("may add to a save", async () => {
    const written = attacked(doing("Orc", { damage: 9, save: { dc: 15, ability: "wis" } }));
    const { of } = await withFeature(
      { saveBonus: (ability) => (ability === "wis" ? 6 : 0) },
      written,
      [9],
    );
    expect(of("blow")[0].save).toMatchObject({ bonus: 6, passed: true });
  });

  it("may defend against each part of a blow, and then reduce the sum", async () => {
    const feature = {
      defend: (amount, type) => (type === "fire" ? amount - 1 : amount),
      reduce: (sum) => sum / 2,
    };
    const written = attacked(striker("Orc", { damage: "9 fire + 4 cold" }));
    expect((await withFeature(feature, written, [10])).damageBy("Orc")).toEqual([6]);
  });

  it("may make its bearer immune to a status", async () => {
    const written = attacked(doing("Orc", { status: { name: "Afraid" } }));
    const { each } = await withFeature(
      { isImmuneTo: (status) => status === "afraid" },
      written,
      [10],
    );
    expect(each("status-avoided", "cause")).toEqual(["immune"]);
  });

  it("is told of each blow of its bearer's and each at them, a miss too", async () => {
    const told = [];
    const note = (hook) => (bearer, fight, blow, other) =>
      told.push([hook, bearer.name, blow.damage, other.name, fight.isOn()]);
    const written = duel({ ...gifted, armor: 10 }, striker("Orc"));
    await withFeature({ hasStruck: note("has"), wasStruck: note("was") }, written, [2]);
    expect(told).toEqual([
      ["has", "Ann", 10, "Orc", true],
      ["was", "Ann", 0, "Orc", true],
    ]);
  });

  it("may take away a turn's actions", async () => {
    expect((await withFeature({ beforeActing: () => true })).of("blow")).toEqual([]);
  });

  it("is not told of the start of a turn whose bearer has fallen in it", async () => {
    const condition = () => ({ isMet: () => true, startTurn: (bearer) => bearer.heal(5) });
    const ability = {
      ...gift("fighter"),
      feature: () => ({ startTurn: (bearer) => bearer.setHealth(0) }),
      condition,
    };
    const keys = { ...ability.keys, ...gift("action").keys };
    const party = [doing("Ann", { damage: 1, gift: 1 }, { gift: 1 }), idle("Bo")];
    const { outcome } = await played({ ...ability, keys }, { ...duel(gifted), party });
    expect(outcome.fallen).toBe(1);
  });

  it("is told of each turn, each fight's end and each rest, in order", async () => {
    const hooks = ["startTurn", "beforeActing", "hasStruck", "endTurn", "endFight", "rest"];
    const told = [];
    const feature = Object.fromEntries(hooks.map((hook) => [hook, () => void told.push(hook)]));
    const encounters = [{ enemies: [idle("Orc", { health: 20 })], rest: 0 }, walkover()];
    await withFeature(feature, { party: [gifted], encounters });
    const lastTurn = ["startTurn", "beforeActing", "hasStruck"];
    expect(told).toEqual([...lastTurn, "endTurn", ...lastTurn, "endFight", "rest", ...lastTurn]);
  });

  it("needs no hook at all", async () => {
    const actions = [
      { name: "curse", damage: "4 fire", save: { dc: 9 }, status: { name: "weak" } },
    ];
    const encounters = [{ enemies: [idle("Orc", { health: 20, actions })], rest: 1 }, walkover()];
    expect((await withFeature({}, { party: [gifted], encounters }, [1])).outcome.healthLeft).toBe(
      97,
    );
  });
});
