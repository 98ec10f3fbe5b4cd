import { describe, expect, it } from "vitest";
import { play, simulate, sweep } from "../../../src/index.js";
import { read } from "../../files/scenario/read.js";

const input = (name) => `test/fixtures/inputs/${name}`;
const eventsOf = async (name) => play({ scenario: input(name), seed: 1 });
const victories = async (options) =>
  (await simulate({ seed: 1, runs: 50, workers: 1, ...options })).endings.victory.count;

describe("a file as its user wrote it", () => {
  it("has one ability in dex and dexterity", async () => {
    const { save } = (await eventsOf("dex-and-dexterity.yaml")).find(({ save }) => save);
    expect(save.bonus).toBe(10);
  });

  it("has a witch who does not hex the immune for ever", async () => {
    const events = await eventsOf("hex-at-the-immune.yaml");
    expect(events.at(-1)).toMatchObject({ ending: "victory", rounds: 1 });
  });

  it("has no hidden limit on a long fight that is heading for an end", async () => {
    // 9,000 health at 7.5 a round takes about 1,200 rounds.
    const { ending, rounds } = (await eventsOf("hidden-round-limit.yaml")).at(-1);
    expect([ending, rounds > 1100]).toEqual(["victory", true]);
  });

  it("has a shade in a table whom the knight can harm only with a magical sword", async () => {
    const scenario = input("nonmagical.csv");
    expect(await victories({ scenario })).toBe(0);
    const set = { "Knight.damage": "30 magical slashing", "Knight.health": 1000 };
    expect(await victories({ scenario, set })).toBe(50);
  });

  it("may have a stat block's whole line of defences in a cell", async () => {
    const cell =
      "poison; bludgeoning, piercing, and slashing from nonmagical attacks that aren't silvered";
    const table = `Side,Name,HP,Damage,Immunities\nhero,Ann,9,1 piercing + 2 silvered piercing + 4 poison,\nenemy,Wolf,9,1,"${cell}"`;
    const scenario = await read("wolf.csv", table);
    expect((await play({ scenario })).find(({ type }) => type === "blow").damage).toBe(2);
  });

  it.each(["5-6", "5–6", '"5, 6"', "Recharge 5-6", "5"])("may have recharge: %s", async (text) => {
    const file = `hero: { health: 9, actions: [{ name: breath, damage: 1, recharge: ${text} }] }`;
    expect((await read("a.yaml", file)).hero.actions[0].recharge).toBe(5);
  });
});

describe("a mistake in a trait", () => {
  const file = (trait, use = "thorns") =>
    `hero: { health: 9, damage: 1, pools: { mana: 5 }, traits: [${use}] }\nenemies: [{ name: Orc, health: 9, damage: 1 }]\ntraits:\n  - name: thorns\n    ${trait}`;

  it.each([
    ["advantge: true", /"advantge".*advantage/],
    ["actions: [{ on: was hitt, damage: 1 }]", /did you mean was hit\?/],
    ["actions: [{ when: target is prone, damage: 1 }]", /no target yet.*write only/],
    ["actions: [{ on: was hit, damge: 1 }]", /"damge".*damage/],
    ["when: helth < 5", /"helth".*health/],
    ["when: target is undeed", /"undeed".*undead/],
    ["when: taget is undead", /"taget".*target/],
    ["when: manna left > 1", /"manna".*mana/],
    ["when: health <", /ends too soon/],
    ["when: 50%", /needs "chance"/],
    ["attack: 1d4 + levle", /"levle".*level/],
    ["damage: (rond) fire", /"rond".*round/],
    ["actions: [{ damage: 1, cost: { manna: 1 } }]", /"manna".*mana/],
    ["actions: [{ summon: { name: Orcc } }]", /"Orcc".*Orc/],
    ["actions: [{ status: { name: x, until: giver turn ends } }]", /giver turn end/],
    ["actions: [{ on: was hit, lessen: 1 }]", /works only with on: about to take damage/],
    ["actions: [{ damage: 1, uses: round }]", /not known before the fight/],
    ["resist: [fire unless silverd]", /"silverd".*silvered/],
    ["damage: $dice", /\$dice is not among/],
  ])("gets its file, its line and the likely word: %s", async (trait, message) => {
    const { message: given } = await read("a.yaml", file(trait)).catch((error) => error);
    expect(given).toMatch(/a\.yaml, line 5: /);
    expect(given).toMatch(message);
  });

  it("is found in whom a figure summons, whatever its default", async () => {
    const split = "given: { whom: Nobody }\n    actions: [{ summon: { name: $whom } }]";
    const using = (whom) =>
      read("a.yaml", file(split, `{ name: thorns, with: { whom: ${whom} } }`));
    await expect(using("Orc")).resolves.toBeDefined();
    await expect(using("Orcc")).rejects.toThrow(/line 1: .*"Orcc".*Orc/);
  });

  it("is never seen in a built-in spell, whoever else is in the cast", async () => {
    const cast = "party: [cleric 5]\nenemies: [couatl, ghoul]";
    expect((await read("a.yaml", cast)).enemies).toHaveLength(2);
  });

  it("is found in the name that a fighter uses", async () => {
    await expect(read("a.yaml", file("attack: 1", "thornes"))).rejects.toThrow(
      /line 1: .*"thornes".*thorns/,
    );
  });
});

describe("a trait's numbers", () => {
  // The orc kills with his third blow, and needs 9 of thorns to die first.
  const scenario = {
    traits: [{ name: "thorns", actions: [{ on: "was hit", damage: 1 }] }],
    hero: {
      name: "Ann",
      health: 30,
      damage: 0,
      traits: ["thorns", { name: "hide", reduction: 0 }],
    },
    enemies: [{ name: "Orc", health: 9, damage: 10 }],
  };

  it("are reached by set", async () => {
    expect(await victories({ scenario })).toBe(0);
    expect(await victories({ scenario, set: { "thorns.actions.#1.damage": 5 } })).toBe(50);
  });

  it("are reached by sweep", async () => {
    const vary = { "Ann.hide.reduction": [6, 7] };
    const { rows } = await sweep({ scenario, vary, seed: 1, runs: 2, workers: 1 });
    expect(rows.map(({ endings }) => endings.victory.rate)).toEqual([0, 1]);
  });
});
