import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { findScenario } from "../../../../src/api/find-scenario.js";
import { Refusal } from "../../../../src/engine/refusal.js";
import { BestiaryFile } from "../../../../src/files/bestiary/file.js";
import battle from "../../../../src/games/battle/rulebook.js";
import { FORMAT } from "../../../support/battle.js";
import { folderWith } from "../../../support/command.js";
import { HEAD, hit, monstersIn } from "./reading.js";

const SHAPES = "test/fixtures/shapes";
const textOf = (name) => readFileSync(join(SHAPES, name), "utf8");
const PASTED = textOf("pasted-2014.txt");
const entriesIn = (file) => new BestiaryFile({ file }, FORMAT.bestiary, () => {}).read();
const saved = (name, text) => join(folderWith({ [name]: text }), name);
const fightersIn = (file) => entriesIn(file).map((entry) => entry.error() ?? entry.fighter());

const GAS = { save: { dc: 14, ability: "con", half: true }, damage: "6d6 poison" };
const REGENT = {
  ...{ name: "Fen Regent", system: "srd", type: "undead", size: "large", cr: 6 },
  ...{ health: 102, armor: 16, initiative: 1, attack: 7, resist: ["cold"], immune: ["poisoned"] },
  saves: { str: 4, dex: 4, con: 3, int: -1, wis: 1, cha: 2 },
  traits: ["magic resistance"],
  actions: [
    { name: "marsh gas", recharge: 5, targets: 3, ...GAS },
    { name: "multiattack", use: ["sceptre"], times: 2 },
    { name: "sceptre", on: "demand", damage: "2d6+4 bludgeoning + 1d8 poison" },
  ],
  leftOut: [],
};

describe("one monster", () => {
  it.each(readdirSync(SHAPES))("is the same fighter as %s", (name) => {
    expect(fightersIn(join(SHAPES, name))).toEqual([REGENT]);
  });

  const scores =
    "STR\n18 (+4)\nDEX\n12 (+1)\nCON\n16 (+3)\nINT\n9 (−1)\nWIS\n13 (+1)\nCHA\n15 (+2)";
  it.each([
    ["scores in a column", PASTED.replace(/STR.*\n.*/, scores)],
    ["other spaces and dashes", PASTED.replaceAll(" ", "\u00a0").replaceAll("-", "–")],
    [
      "broken lines",
      PASTED.replace(/(.{30,45}) /g, "$1\n").replace("bludgeoning", "bludg-\neoning"),
    ],
    ["blank lines and CRLF", PASTED.replaceAll("\n", "\r\n\r\n")],
    ["UTF-16", Buffer.from(`\ufeff${PASTED}`, "utf16le")],
  ])("is the same with %s", (_, text) => {
    expect(fightersIn(saved("boss.txt", text))).toEqual([REGENT]);
  });

  it("is the same in a table whose cells hold the text", () => {
    const [traits, actions] = PASTED.split("XP)\n")[1].split("Actions\n");
    const table = `Name,Size,Type,AC,HP,Str,Dex,Con,Int,Wis,Cha,Saves,Resistances,Immunities,CR,Traits,Actions
Fen Regent,Large,undead,16,102,18,12,16,9,13,15,Dex +4,cold,poisoned,6,"${traits}","${actions}"`;
    expect(fightersIn(saved("all.csv", table))).toEqual([REGENT]);
  });

  it("is not taken for text in a table whose last title is AC", () => {
    expect(
      fightersIn(saved("all.txt", "Name\tHP\tDamage\tAC\n7 Sleepers\t9\t1\t12")),
    ).toMatchObject([{ armor: 12 }]);
  });

  it("stands among the foes by its file's name", async () => {
    const against = [`2 ${join(SHAPES, "note.md")}, goblin`];
    const { encounters } = await findScenario(battle, { party: "fighter 5", against });
    expect(encounters[0].enemies).toMatchObject([{ ...REGENT, count: 2 }, { name: "Goblin" }]);
  });
});

describe("a block whose only markup is its headings", () => {
  it("keeps its apostrophes", () => {
    const bite = hit("Bite", "5 (1d6 + 2) piercing damage, and the target can't take reactions.");
    const [{ actions, leftOut }] = monstersIn(`# ${HEAD}## Actions\n${bite}`);
    expect([actions[0].status.noReactions, leftOut]).toEqual([true, []]);
  });
});

describe("a line of a block's heading", () => {
  it.each([
    ["Hit Points 22, then 30 as a ghost", ["Its hit points"]],
    ["Hit Points 22\nSenses darkvision 60 ft., regenerates 5", ["Its heading"]],
    ["Hit Points 22\nGear spellbook, healing potion", []],
  ])("is left out only if it holds a rule: %j", (lines, leftOut) => {
    const text = HEAD.replace("Hit Points 22 (4d8 + 4)", lines) + hit("Bite");
    expect(monstersIn(text)).toMatchObject([{ health: 22, leftOut }]);
  });
});

describe("a file of several", () => {
  const file = saved("two.txt", `My notes\n\n${PASTED}\n\n${PASTED.replace("Fen Regent", "Heir")}`);

  it("gives each, with its line", () => {
    expect(fightersIn(file)).toEqual([REGENT, { ...REGENT, name: "Heir" }]);
    expect(entriesIn(file)[0].place).toMatch(/two.txt, line 3$/);
  });

  it("cannot stand for one foe", async () => {
    const request = { party: "fighter 5", against: [file] };
    await expect(findScenario(battle, request)).rejects.toThrow(/several monsters.*"Fen Regent"/);
  });

  it("may keep its own traits beside them, with the line of a mistake", async () => {
    const text =
      "traits:\n  - { name: bristly, armor: 2 }\nmonsters:\n  - { name: Hog, health: 9, damage: 1, traits: [bristly] }";
    const found = (own) =>
      findScenario(battle, { party: "fighter 5", against: [saved("own.yaml", own)] });
    expect((await found(text)).traits).toContainEqual({ name: "bristly", armor: 2 });
    await expect(found(text.replace("armor", "armro"))).rejects.toThrow(/own.yaml, line 2.*armor/);
  });
});

describe("a mutated block", () => {
  const words = [PASTED, textOf("pasted-2024.txt"), textOf("brewed.md")].map((one) =>
    one.split(" "),
  );
  const edit = fc.tuple(
    fc.nat(400),
    fc.nat(3),
    fc.oneof(fc.string(), fc.constantFrom(...words.flat())),
  );

  it("is read or refused, and never crashes the reader", () => {
    const property = fc.property(
      fc.constantFrom(...words),
      fc.array(edit, { maxLength: 6 }),
      (block, edits) => {
        const text = edits.reduce(
          (all, [at, cut, word]) => all.toSpliced(at % all.length, cut, word),
          block,
        );
        try {
          expect(monstersIn(text.join(" ")).length).toBeLessThan(8);
        } catch (error) {
          expect(error).toBeInstanceOf(Refusal);
        }
      },
    );
    fc.assert(property, { seed: 1, numRuns: 200 });
  });

  it("never passes over a roll that is put into one of its features", () => {
    const lines = PASTED.split("\n");
    const first = lines.findIndex((line) => line.startsWith("Magic"));
    for (const [at, line] of [...lines.entries()].slice(first)) {
      for (const { index } of line.matchAll(/(?<=\. .*) /g)) {
        const text = lines.with(at, `${line.slice(0, index)} 9d9 ${line.slice(index)}`).join("\n");
        expect(JSON.stringify(monstersIn(text)), text).toContain("9d9");
      }
    }
  });
});
