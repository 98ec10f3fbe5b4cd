import { describe, expect, it } from "vitest";
import { EFFECTS } from "../../../../src/games/battle/language/effects.js";
import { SHARED } from "../../../../src/games/battle/language/fighter.js";
import {
  MOVE_KEYS,
  STATUS_KEYS,
  STEP_KEYS,
  TRAIT_KEYS,
} from "../../../../src/games/battle/language/keys.js";
import { MODIFIERS } from "../../../../src/games/battle/language/modifiers.js";
import { SHORTHANDS } from "../../../../src/games/battle/language/shorthands.js";
import battle from "../../../../src/games/battle/rulebook.js";
import { isPlain } from "../../../../src/games/battle/setup/needs.js";
import { scenarioOf } from "../../../support/battle.js";
import { resolved, SCHEMA } from "../generated/generator.js";
import { doing, striker } from "../table.js";

describe("the keys of the abilities", () => {
  it("are each described, for an editor to show", () => {
    const hero = resolved(SCHEMA.properties.hero).properties;
    const action = resolved(hero.actions.items).properties;
    const trait = resolved(resolved(SCHEMA.properties.traits).items).properties;
    const undescribed = (keys, table) =>
      Object.keys(table).filter(
        (key) => (keys[key].description ?? resolved(keys[key]).description) !== table[key].about,
      );
    expect([
      ...undescribed(hero, SHARED),
      ...undescribed(action, { ...MOVE_KEYS, ...STEP_KEYS, ...EFFECTS }),
      ...undescribed(trait, { ...TRAIT_KEYS, ...STATUS_KEYS, ...MODIFIERS, ...SHORTHANDS }),
    ]).toEqual([]);
    expect(resolved(action.on).enum).toContain("about to be hit");
  });

  it("read a rest as an amount, as a spreadsheet writes one", () => {
    expect(scenarioOf({ hero: striker("Ann"), rules: { rest: "7.0" } }).rules.rest).toBe("7");
  });

  it("that only order the turns leave the turns plain, which is quicker", () => {
    const encounters = [{ enemies: [striker("Orc")], surprised: "party" }];
    const needs = (keys) => !isPlain(scenarioOf({ hero: striker("Ann", keys), encounters }));
    expect([needs({ initiative: 2 }), needs({ attacks: 2 })]).toEqual([false, true]);
  });

  it("take armour and AC for a status's armor", () => {
    const armorOf = (key) =>
      scenarioOf({ party: [doing("Ann", { status: { name: "shield", [key]: 2 } })] }).party[0]
        .actions[0].status.armor;
    expect([armorOf("armour"), armorOf("AC")]).toEqual([2, 2]);
  });
});

describe("the exact solver", () => {
  const solve = (hero, encounter?) =>
    battle
      .prepare(
        scenarioOf({
          party: [hero],
          encounters: [{ name: "Den", enemies: [striker("Orc")], ...encounter }],
        }),
      )
      .solve();
  const jab = (keys) => doing("Ann", { name: "jab", damage: 10, ...keys });

  it.each([
    ["several blows", striker("Ann", { attacks: 2 }), 1],
    ["several steps", doing("Ann", { steps: [{ damage: 2, times: 2 }, { damage: 5 }] }), 0],
    ["hit", striker("Ann", { damage: 100, hit: "10%" }), 1 - 0.9 ** 10],
    ["saves", jab({ damage: 100, save: { dc: 3 } }), 1 - 0.9 ** 10],
    ["half saves", jab({ damage: 19, save: { dc: 2, half: true } }), 1 - 0.95 ** 10],
    [
      "then",
      jab({ damage: 0, hit: "50%", targets: 2, then: { damage: 100, hit: "20%" } }),
      1 - 0.9 ** 10,
    ],
    ["defences", striker("Ann", { damage: 9, reduction: 2 }), 1],
  ])("takes %s", async (_, hero, victory) => {
    // The orc kills with his tenth blow, so Ann has ten turns to do 100.
    expect((await solve(hero)).endings.victory).toBeCloseTo(victory, 10);
  });

  it.each([
    ["neither", {}, 1 / 20],
    ["advantage", { advantage: true }, 1 - (19 / 20) ** 2],
    ["disadvantage", { disadvantage: true }, (1 / 20) ** 2],
  ])("takes a d20 with %s", async (_, keys, twenty) => {
    const enemies = [striker("Orc", { health: 10, armor: 99, damage: 100 })];
    expect((await solve(striker("Ann", keys), { enemies })).endings.victory).toBeCloseTo(
      twenty,
      10,
    );
  });

  it("declines a patience so short that misses could end the fight", async () => {
    const written = { hero: striker("Ann"), enemies: [striker("Orc")], rules: { patience: 2 } };
    await expect(battle.prepare(scenarioOf(written)).solve()).rejects.toThrow("rules.patience");
  });

  it("takes initiative, where a tie counts half", async () => {
    // Of the 400 pairs of rolls, a lead of 1 wins 210 and ties 19.
    const { endings } = await solve(striker("Ann", { initiative: 1 }), {
      firstStrike: "initiative",
    });
    expect(endings.victory).toBeCloseTo(219.5 / 400, 10);
  });

  it.each([
    ["party.Ann.regenerate", striker("Ann", { regenerate: 1 })],
    ["party.Ann.actions.jab.uses", jab({ uses: 1 })],
    ["party.Ann.actions.jab.recharge", jab({ recharge: 5 })],
    ["party.Ann.actions.jab.minFoes", jab({ minFoes: 2 })],
    ["party.Ann.actions.jab.to", jab({ to: "self" })],
    ["party.Ann.actions.jab.then.heal", jab({ then: { heal: 1 } })],
    ["party.Ann.actions.jab.status", jab({ status: { name: "dazed" } })],
    ["encounters.Den.rest", striker("Ann"), { rest: 1 }],
    ["encounters.Den.surprised", striker("Ann"), { surprised: "party" }],
    ["party.Ann.shield", striker("Ann", { shield: 1 })],
    ["party.Ann.crit", striker("Ann", { crit: { from: 19 } })],
    ["party.Ann.pools", striker("Ann", { pools: { mana: 1 } })],
    ["party.Ann.absorb", striker("Ann", { absorb: ["fire"] })],
    ["party.Ann.traits", striker("Ann", { traits: [{ name: "keen", attack: 1 }] })],
    ["party.Ann.saves", striker("Ann", { saves: { dex: "1d4" } })],
    ["party.Ann.reduction", striker("Ann", { reduction: "1d4" })],
    ["party.Ann.damage", striker("Ann", { damage: "1 + (round)" })],
    ["party.Ann.actions.jab.on", jab({ on: "was hit" })],
    ["party.Ann.actions.jab.when", jab({ when: "round > 1" })],
    ["party.Ann.actions.jab.cooldown", jab({ cooldown: 1 })],
    ["party.Ann.actions.jab.times", jab({ times: "1d4" })],
    ["party.Ann.actions.jab.attack", jab({ attack: "1d4" })],
    ["party.Ann.actions.jab.save", jab({ save: { dc: "8 + round" } })],
    ["party.Ann.actions.jab.else", jab({ else: { damage: 1 } })],
    ["party.Ann.actions.jab.tags", jab({ tags: ["magical"] })],
    ["party has more", striker("Ann", { count: 2 })],
    [
      "encounters.Den.enemies has more",
      striker("Ann"),
      { enemies: [striker("Orc"), striker("Imp")] },
    ],
  ])("declines, and says: %s", async (key, hero, encounter) => {
    await expect(solve(hero, encounter)).rejects.toThrow(` ${key}.`);
  });
});
