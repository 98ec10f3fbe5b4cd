import { describe, expect, it } from "vitest";
import { scenarioOf, warningsOf } from "../../support/battle.js";
import { doing, idle, striker } from "./table.js";

const [ann, orc] = [striker("Ann"), striker("Orc")];
const cast = (hero, foe = orc) => ({ party: [hero], encounters: [{ enemies: [foe] }] });
const withAction = (action) => cast(doing("Ann", action));
const save = { dc: 10 };
const status = { name: "dazed" };

describe("a key that cannot work where it stands is refused, with its place and the cause:", () => {
  it.each([
    ["half without save", { damage: 1, half: true }, /half/],
    [
      "half without damage",
      { status, save: { dc: 9, half: true } },
      /save.*has half, but the step has no damage/,
    ],
    ["heal with damage", { heal: 1, damage: 1 }, /heal.*cannot share a step with damage/],
    ["below without heal", { damage: 1, below: "20%" }, /below.*only beside heal/],
    ["per without uses", { damage: 1, per: "rest" }, /per.*only beside uses/],
    [
      "attack with hit",
      { damage: 1, attack: 1, hit: "50%" },
      /one way only, not by attack and hit/,
    ],
    ["attack with save", { damage: 1, attack: 1, save }, /one way only, not by attack and save/],
    ["hit with save", { damage: 1, hit: "50%", save }, /one way only, not by hit and save/],
    ["attack on one's own side", { heal: 1, attack: 1 }, /attack.*does nothing on one's own side/],
    [
      "hit on one's own side",
      { status, to: "self", hit: "50%" },
      /hit.*does nothing on one's own side/,
    ],
    [
      "save on one's own side",
      { status, to: "allies", save },
      /save.*does nothing on one's own side/,
    ],
    ["targets for oneself", { heal: 1, targets: 2 }, /targets.*add to: allies/],
    [
      "a step that does nothing",
      { attack: 1 },
      /does nothing: a step needs damage, heal, status or another effect/,
    ],
    [
      "one of the steps that does nothing",
      { steps: [{ damage: 1 }, { times: 2 }] },
      /steps.*does nothing/,
    ],
    ["a then that does nothing", { damage: 1, then: { save } }, /then.*does nothing/],
    [
      "damage beside steps",
      { damage: 1, steps: [{ damage: 1 }] },
      /damage.*belongs inside one of the action's steps/,
    ],
    ["times beside steps", { times: 2, steps: [{ damage: 1 }] }, /times.*belongs inside/],
    ["uses inside a step", { steps: [{ damage: 1, uses: 1 }] }, /uses/],
    [
      "targets in a then",
      { damage: 1, then: { damage: 1, targets: 2 } },
      /then.*goes to one fighter alone/,
    ],
    [
      "attack in a then on one's own side",
      { heal: 1, then: { status, attack: 1 } },
      /then.*on one's own side/,
    ],
    ["hit in such a then", { heal: 1, then: { status, hit: "50%" } }, /then.*on one's own side/],
    ["save in such a then", { heal: 1, then: { status, save } }, /then.*on one's own side/],
  ])("%s", (_, action, message) => {
    expect(() => scenarioOf(withAction(action))).toThrow(message);
  });

  it.each([
    ["party with hero", { ...cast(ann), hero: ann }, /party.*stands in place of hero/],
    ["neither of the two", { enemies: [orc] }, /hero.*is missing, and there is no party/],
    ["a party of nobody", cast({ ...ann, count: 0 }), /party.*at least one member/],
    [
      "attacks without a plain attack",
      cast(idle("Ann", { attacks: 2 })),
      /attacks.*is for the plain attack/,
    ],
    [
      "hit without a plain attack",
      cast(idle("Ann", { hit: "50%" })),
      /hit.*is for the plain attack/,
    ],
    [
      "a mistake in one who has a count of 0",
      cast(ann, doing("Orc", { per: "rest", damage: 1 }, { count: 0 })),
      /only beside uses/,
    ],
    ["a rest that is no amount", { ...cast(ann), rules: { rest: "nap" } }, /rest.*is no rest/],
    ["a rest of over 100%", { ...cast(ann), rules: { rest: "150%" } }, /rest.*not a percentage/],
    ["a share in a sum", { ...cast(ann), rules: { rest: "5%+1" } }, /rest.*not a sum of dice/],
    ["a status without a name", withAction({ status: { turns: 1 } }), /name/],
    ["a save without a dc", withAction({ damage: 1, save: { ability: "dex" } }), /dc/],
  ])("%s", (_, written, message) => {
    expect(() => scenarioOf(written)).toThrow(message);
  });
});

describe("a key that changes nothing is allowed:", () => {
  it.each([
    ["targets: 1 for oneself", { heal: 1, targets: 1 }],
    ["half: false without damage", { status, save: { dc: 9, half: false } }],
  ])("%s", (_, action) => {
    expect(scenarioOf(withAction(action)).party[0].actions[0]).toMatchObject({ name: "move" });
  });
});

describe("the limit", () => {
  const jab = { name: "jab", damage: 1 };
  const parts = (count) => Array(count).fill("1 fire").join(" + ");

  it.each([
    ["a party", 1000, (count) => cast({ ...ann, count })],
    ["a party of several kinds", 1000, (count) => ({ party: [ann, { ...ann, count: count - 1 }] })],
    ["a group", 1000, (count) => cast(ann, { ...orc, count })],
    [
      "actions",
      50,
      (count) => cast(idle("Ann", { actions: Array(count).fill({ ...jab, uses: 1 }) })),
    ],
    ["steps", 50, (count) => withAction({ steps: Array(count).fill({ damage: 1 }) })],
    ["attacks", 100, (attacks) => cast({ ...ann, attacks })],
    ["times", 100, (times) => withAction({ damage: 1, times })],
    [
      "times, multiplied through then",
      100,
      (count) =>
        withAction({
          damage: 1,
          times: 2,
          then: { damage: 1, times: Math.ceil(count / 2) },
        }),
    ],
    ["targets", 1000, (targets) => withAction({ damage: 1, targets })],
    ["minFoes", 1000, (minFoes) => withAction({ damage: 1, minFoes })],
    ["recharge", 6, (recharge) => withAction({ damage: 1, recharge })],
    ["rounds", 100_000, (rounds) => ({ ...cast(ann), rules: { rounds } })],
    ["a status's turns", 100_000, (turns) => withAction({ status: { ...status, turns } })],
    ["the types of one blow", 10, (count) => cast({ ...ann, damage: parts(count) })],
    [
      "the dice of all its types together",
      10_000,
      (pips) => cast({ ...ann, damage: `50d100 fire + 1d${pips - 5000} cold` }),
    ],
    [
      "the characters of a damage",
      400,
      (length) => cast({ ...ann, damage: "1 f".padEnd(length, "f") }),
    ],
    ["a list of defences", 100, (count) => cast({ ...ann, resist: Array(count).fill("fire") })],
  ])("for %s is %i, and the refusal says so", (_, most, write) => {
    expect(scenarioOf(write(most))).toHaveProperty("party");
    expect(() => scenarioOf(write(most + 1))).toThrow(
      new RegExp(`\\b${most.toLocaleString("en").replace(",", ",?")}\\b`),
    );
  });

  it.each(["times", "targets", "minFoes", "recharge"])("from below for %s is 1", (key) => {
    expect(() => scenarioOf(withAction({ damage: 1, [key]: 0 }))).toThrow(new RegExp(key));
  });
});

describe("a refusal of words that do not meet", () => {
  const burner = striker("Ann", { damage: "1d6 fire" });
  const dexSave = (ability) => doing("Ann", { damage: 1, save: { dc: 9, ability } });
  const hex = (keys) => doing("Ann", { status: { ...status, ...keys } });

  it.each([
    [
      "a damage type in resist",
      cast(burner, { ...orc, resist: ["fier"], vulnerable: ["fire"] }),
      "fier",
      "fire",
    ],
    [
      "a damage type in a blow",
      cast(striker("Ann", { damage: "1 frie" }), { ...burner, immune: ["fire"] }),
      "frie",
      "fire",
    ],
    [
      "a damage type in the armory",
      {
        ...cast(burner, { ...burner, resist: ["fire"] }),
        armory: [{ weapon: "torch", damage: "1 firre" }],
      },
      "firre",
      "fire",
    ],
    ["a status in immune", cast(hex({}), { ...hex({}), immune: ["dazzed"] }), "dazzed", "dazed"],
    [
      "an ability in a save",
      cast({ ...dexSave("dodgee"), saves: { dodge: 1 } }, { ...orc, saves: { dodge: 2 } }),
      "dodgee",
      "dodge",
    ],
    [
      "an ability in avoid",
      cast(hex({ avoid: { dc: 9, ability: "gritt" }, shake: { dc: 9, ability: "grit" } }), {
        ...orc,
        saves: { grit: 2 },
      }),
      "gritt",
      "grit",
    ],
  ])(
    "is given for %s that is named once, and nearly matches another",
    (_, written, slip, meant) => {
      expect(() => scenarioOf(written)).toThrow(
        `"${slip}" is named only here, so it does not match "${meant}"`,
      );
    },
  );

  it.each([
    [
      "words that are named once and are unlike",
      cast(burner, { ...orc, resist: ["cold"], saves: { dex: 1, con: 1 } }),
    ],
    [
      "like words that are each named twice",
      cast({ ...burner, resist: ["fier"] }, { ...burner, resist: ["fier"] }),
    ],
    ["poison beside poisoned", cast(ann, { ...orc, immune: ["poison", "poisoned"] })],
    [
      "paralysed beside paralyzed",
      cast(hex({ name: "paralysed" }), { ...orc, immune: ["Paralyzed"] }),
    ],
    ["a party that meets a single enemy", { party: [ann], enemies: [orc] }],
  ])("is not given for %s", (_, written) => {
    expect(warningsOf(written)).toEqual([]);
  });
});

describe("a warning", () => {
  it.each([
    ["a scenario with no enemy", { hero: ann }],
    ["one whose enemies have a count of 0", cast(ann, { ...orc, count: 0 })],
  ])("is given for %s", (_, written) => {
    expect(warningsOf(written)).toEqual([expect.stringContaining("there is no enemy")]);
  });
});
