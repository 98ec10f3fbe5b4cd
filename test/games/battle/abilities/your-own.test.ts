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

  it("bounds a fight where it is used, unless it says that it never stalls", async () => {
    const limit = async (hooks, hero) =>
      (await load(gift("fighter", hooks), { ...duel(hero), rules: {} })).scenario.rules.patience;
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

  it.each([
    ...["tactic", "condition", "fight", "plainAttack"].map((hook) => [hook, { [hook]: () => {} }]),
    ...["action", "encounter", "rules"].map((level) => [level, gift(level)]),
    ...["defend", "reduce", "beforeActing"].map((method) => [
      method,
      { feature: () => ({ [method]: () => {} }) },
    ]),
  ])("is refused by name for %s, which would never be called", async (name, members) => {
    await expect(played(gift("fighter", members), duel(gifted))).rejects.toThrow(
      `cannot have ${name};`,
    );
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

  it("may make its bearer immune to a status", async () => {
    const written = attacked(doing("Orc", { damage: 1, status: { name: "Afraid" } }));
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

  it("is told of each turn, each fight's end and each rest, in order", async () => {
    const hooks = ["startTurn", "hasStruck", "endTurn", "endFight", "rest"];
    const told = [];
    const feature = Object.fromEntries(hooks.map((hook) => [hook, () => void told.push(hook)]));
    const encounters = [{ enemies: [idle("Orc", { health: 20 })], rest: 0 }, walkover()];
    await withFeature(feature, { party: [gifted], encounters });
    const lastTurn = ["startTurn", "hasStruck"];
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
