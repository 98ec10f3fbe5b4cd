import { describe, expect, it } from "vitest";
import {
  CREATURE_FIGURES,
  SCENE_FIGURES,
  STATES,
} from "../../../../src/games/battle/language/figures.js";
import { doing, idle, opening, skirmish, striker } from "../table.js";

const gauge = (formula, keys?) => ({ name: "gauge", damage: `(${formula})`, sure: true, ...keys });
const readings = ({ of }) =>
  of("blow").flatMap(({ action, rolled }) => (action === "gauge" ? rolled : []));

/** What the formula comes to in Ann's action at the orc, in each round. */
function valuesOf(
  formula,
  { ann, allies = [], orc, others = [], first = [], step, ...rules } = {},
) {
  const gauger = idle("Ann", { actions: [...first, gauge(formula, step)], ...ann });
  return readings(skirmish([gauger, ...allies], [idle("Orc", orc), ...others], rules));
}

/** An amount sees its own step's blow, and a count the one that set the step off. */
function answered(formula, stage) {
  return [valuesOf("0", { ...stage, step: { ...stage.step, times: formula } }).length];
}

const onHit = (blow, more?) => ({
  orc: { damage: 10, ...blow },
  step: { on: "was hit" },
  ...more,
});
const byAction = (action, more?) =>
  onHit({ actions: [{ name: "jab", damage: 10, ...action }] }, more);
const armored = (faces) => ({ ann: { armor: 10 }, faces });
const caster = (keys, step?) => ({ ann: { spellcasting: keys }, step });
const selfGiven = (status, keys?) => ({ first: [opening({ to: "self", status, ...keys })] });
const stunned = idle("Bo", { traits: [{ name: "dazed", skip: true }] });
const wounded = { first: [opening({ to: "self", damage: 30 })] };

const FIGURES = [
  ["health", [70], wounded],
  ["full", [100], wounded],
  ["temporary", [8], { first: [opening({ temporary: 8 })] }],
  ["level", [5], { ann: { level: 5 } }],
  ["cr", [5], { ann: { level: 5 } }],
  ["target cr * 8", [2], { orc: { cr: "1/4" } }],
  ["size", [3]],
  ["target size", [5], { orc: { size: "Huge" } }],
  ["turns", [1, 2], { rounds: 2 }],
  ["first turn", [1, 0], { rounds: 2 }],
  ["own turn", [1]],
  ["own turn", [0], onHit()],
  ["can act", [1]],
  ["target can act", [0], { orc: { traits: stunned.traits } }],
  ["allies", [2], { allies: [idle("Cy", { count: 2 }), stunned] }],
  ["ally stands", [1], { allies: [idle("Cy")] }],
  ["ally stands", [0], { allies: [stunned] }],
  [
    "fallen",
    [0, 1],
    { allies: [doing("Bo", { to: "self", damage: 100 })], fallen: "down", rounds: 2 },
  ],
  ["foes", [3], { others: [idle("Imp", { count: 2 })] }],
  ["round", [1, 2, 3], { rounds: 3 }],
  ["damage", [7], onHit({}, { ann: { reduction: 3 } })],
  ["margin", [5], onHit({ attack: 2 }, armored([13]))],
  ["margin", [9], byAction({ save: { dc: 12 } }, { faces: [3] })],
  ["attack", [1], onHit()],
  ["attack", [0], byAction({ sure: true })],
  ["melee", [1], onHit()],
  ["melee", [0], onHit({ ranged: true })],
  ["ranged", [1], onHit({ ranged: true })],
  ["weapon", [1], onHit()],
  ["weapon", [0], byAction({ spell: 0, attack: 0 })],
  ["spell", [1], byAction({ spell: 0 })],
  ["critical", [1], onHit({ crit: { from: 19 } }, armored([19]))],
  ["critical", [0], onHit({ crit: { from: 19 } }, armored([18]))],
  ["advantage", [1], onHit({ advantage: true }, armored([15, 1]))],
  ["disadvantage", [1], onHit({ disadvantage: true }, armored([15, 16]))],
  ["spell level", [3], byAction({ spell: 3 })],
  ["spell dc", [14], caster({ dc: 14 })],
  ["spell attack", [6], caster({ attack: 6 })],
  ["modifier", [3], caster({ modifier: 3 })],
  ["tier", [2], caster({ level: 10 })],
  ["tier", [3], caster({ level: 11 })],
  ["slot", [2, 4], { ...caster({ slots: [1, 1, 0, 1] }, { spell: 2 }), rounds: 3 }],
  ["upcast", [0, 2], { ...caster({ slots: [1, 1, 0, 1] }, { spell: 2 }), rounds: 3 }],
  ["is hurt", [1], wounded],
  ["target is hurt", [0], wounded],
  ["target is surprised", [1, 0], { encounter: { surprised: "enemies" }, rounds: 2 }],
  ["is concentrating", [1], selfGiven({ name: "calm" }, { concentration: true })],
  ["is concentrating", [0], selfGiven({ name: "calm" })],
  ["target is foe", [1]],
  ["target is self", [0]],
  ["is giver", [0]],
  ["target is undead", [1], { orc: { type: "Undead (shade)" } }],
  ["target is not undead", [1]],
  ["is calm", [1], selfGiven({ name: "calm" })],
  ["is calm by me", [1], selfGiven({ name: "calm" })],
  ["calm by me", [1], selfGiven({ name: "calm" })],
  ["blow is fire", [1], onHit({ damage: "3 fire" })],
  ["blow is magical", [1], onHit({ damage: "3 magical fire" })],
  ["blow is disease", [1], byAction({ tags: ["disease"] })],
  ["mana left", [7, 4], { ann: { pools: { mana: 10 } }, step: { cost: { mana: 3 } }, rounds: 2 }],
];

describe("the word", () => {
  it.each(FIGURES)("%s comes to %j", (formula, expected, stage) => {
    expect((stage?.step?.on ? answered : valuesOf)(formula, stage)).toEqual(expected);
  });

  it("is never without an example here", () => {
    const shown = FIGURES.map(([formula]) => formula.replace(/^(target )?(is )?/, ""));
    const words = Object.keys({ ...CREATURE_FIGURES, ...SCENE_FIGURES, ...STATES });
    expect(words.filter((word) => !shown.includes(word))).toEqual([]);
  });

  it("giver is whoever gave the status, whose spell figures it uses", () => {
    const status = {
      name: "curse",
      actions: [gauge("giver level + modifier", { on: "turn start", to: "self" })],
    };
    const ann = doing("Ann", { sure: true, status }, { level: 5, spellcasting: { modifier: 3 } });
    const { of } = skirmish(ann, idle("Orc", { level: 1 }));
    expect(of("blow")).toMatchObject([{ actor: "Ann", target: "Orc", damage: 8 }]);
  });

  it("ally is the one who is attacked", () => {
    const ann = idle("Ann", { actions: [gauge("ally health", { on: "ally attacked" })] });
    expect(readings(skirmish([idle("Bo", { health: 42 }), ann], striker("Orc")))).toEqual([42]);
  });
});

describe("a formula", () => {
  it.each([
    ["2 + 3 * 4", 14],
    ["(2 + 3) * 4", 20],
    ["10 - 3 - 2", 5],
    ["7 / 2", 3],
    ["7 / 2 * 2", 7],
    ["7 / 0", 0],
    ["min(3, 4) + max(10, 20)", 23],
    ["5 + -2", 3],
    ["1 < 2 and 2 <= 2 and 3 > 2 and 3 >= 3 and 4 = 4", 1],
    ["1 or 0 and 0", 1],
    ["not 1 > 2", 1],
    ["not 1 and 0", 0],
    ["chance 100% + chance 0%", 1],
  ])("%s is %i", (formula, value) => {
    expect(valuesOf(formula)).toEqual([value]);
  });

  it("may name the damage anywhere in it", () => {
    expect(valuesOf("1 + min(20, damage)", onHit())).toEqual([11]);
  });

  it("rolls a counted number of dice", () => {
    expect(valuesOf("(1 + round)d6 - 1d4", { faces: [6, 5, 2] })).toEqual([9]);
  });

  it.each([
    ["health < 70%", []],
    ["health <= 70%", [1]],
    ["target health > 99%", [1]],
    ["not health < 50%", [1]],
  ])("compares health with a share in %s", (when, expected) => {
    expect(valuesOf("1", { ...wounded, step: { only: when } })).toEqual(expected);
  });
});
