import { describe, expect, it } from "vitest";
import { read, readWithWarnings } from "./read.js";

const HERO = "hero: { health: 30, damage: 1d8 }\n";
const yaml = (text) => readWithWarnings("a.yaml", HERO + text);

/** The same orc in each kind of file. */
const FILES = {
  "a.yaml": (orc) => `${HERO}enemies:\n  - ${JSON.stringify(orc)}`,
  "a.json": (orc) => JSON.stringify({ hero: { health: 30, damage: "1d8" }, enemies: [orc] }),
  "a.csv": (orc) =>
    `side;${Object.keys(orc).join(";")}\nhero;Z;30;1d8\nenemy;${Object.values(orc).join(";")}`,
};

describe.each(Object.keys(FILES))("a stat block in %s", (file) => {
  const ORC = { name: "Orc", health: 15, damage: "1d6" };
  const withOrc = (orc) => readWithWarnings(file, FILES[file](orc));

  it.each([
    ["health", "15 (2d8 + 6)", 15],
    ["health", "2d8+6 (15)", 15],
    ["health", "15 hp", 15],
    ["health", "15.0", 15],
    ["armor", "13 (natural armor)", 13],
    ["armor", "—", undefined],
    ["attack", "+4 to hit", 4],
    ["attack", "− 1", -1],
    ["attack", "NA", undefined],
    ["count", "#N/A", undefined],
    ["name", "NA", "NA"],
    ["weapon", "-", "-"],
    ["damage", "7.0", "7"],
    ["damage", "9 (1d12 + 3)", "1d12 + 3"],
    ["damage", "1d12+3 (9.5)", "1d12+3"],
    ["damage", "1d8 + 3 slashing", "1d8 + 3 slashing"],
    ["damage", "Hit: 5 (1d6 + 2) fire damage plus 7 (2d6) cold damage.", "1d6 + 2 fire + 2d6 cold"],
  ])("has %s %s, which is %s", async (key, written, value) => {
    const { enemies, warnings } = await withOrc({ ...ORC, [key]: written });
    expect([enemies[0][key], warnings]).toEqual([value, []]);
  });

  it.each([
    ["health", "2d8+6"],
    ["health", "15 (2d8) or 20"],
    ["attack", "4 times"],
    ["damage", "1d6+3 (1d8)"],
    ["damage", "7.5"],
  ])("is refused for %s %s, rather than guessed", async (key, written) => {
    await expect(withOrc({ ...ORC, [key]: written })).rejects.toThrow(`enemies.Orc.${key}`);
  });

  it("may have the usual names for its keys", async () => {
    const orc = {
      name: "Orc",
      hit_points: 15,
      damage_dice: "1d6",
      attack_bonus: 5,
      armorClass: 13,
    };
    expect((await withOrc(orc)).enemies).toEqual([{ ...ORC, attack: 5, armor: 13 }]);
  });

  it("with N/A for damage does none, and gets a warning", async () => {
    const { enemies, warnings } = await withOrc({ ...ORC, damage: "N/A" });
    expect(enemies[0].damage).toBe("0");
    expect(warnings[0]).toMatch(/damage is "N\/A", which is read as 0/);
  });

  it.each([
    ["3-8", "3..8"],
    ["3 – 8", "3..8"],
    ["3-12+2", "3..12+2"],
    ["2-8 fire + 1-4 cold", "2..8 fire + 1..4 cold"],
    ["1d8 + 1-4", "1d8 + 1..4"],
    ["8-3", "8-3"],
    ["1d6+1-2", "1d6+1-2"],
    ["9-10d1+5", "9-10d1+5"],
  ])("with damage %s does %s", async (damage, read) => {
    const { enemies, warnings } = await withOrc({ ...ORC, damage });
    expect([enemies[0].damage, warnings]).toEqual([read, []]);
  });

  it.each(["-2d8", "1d4-5", "5-5"])("with damage %s is refused", async (damage) => {
    await expect(withOrc({ ...ORC, damage })).rejects.toThrow(/line \d.*can never wound/);
  });
});

describe("YAML", () => {
  it("with N/A for damage takes the damage of the weapon", async () => {
    const armory = "armory: [{ weapon: axe, damage: 1d6 }]\n";
    const { enemies } = await yaml(
      `${armory}enemies: [{ name: A, hp: 9, weapon: axe, damage: NA }]`,
    );
    expect(enemies).toEqual([{ name: "A", health: 9, weapon: "axe" }]);
  });

  it.each([
    ["!Xabbu the Bold", "!Xabbu the Bold"],
    ["!Xabbu", "!Xabbu"],
    ["!!timestamp 2001-12-14", "2001-12-14"],
    ["!!binary QUJD", "QUJD"],
    ["!!str 007", "007"],
  ])("keeps the name %s as written", async (written, name) => {
    const { enemies } = await yaml(`enemies:\n  - name: ${written}\n    hp: 9\n    damage: 1`);
    expect(enemies[0].name).toBe(name);
  });

  it("passes over a tag on a mapping or on dice", async () => {
    const { enemies } = await yaml("enemies: [!Foe { name: A, hp: !!int 9, damage: !dice 1d6 }]");
    expect(enemies).toEqual([{ name: "A", health: 9, damage: "1d6" }]);
  });

  it.each([
    ["enemies: !!omap\n  - Orc: 15", 'line 3: unknown key "Orc"'],
    ["enemies: !!pairs\n  - Orc: 15", 'line 3: unknown key "Orc"'],
    ["enemies: !!set { Orc }", "line 2: enemies must be a list"],
    ["enemies:\n  - { name: A, hp: 1,200 }", 'line 3: inside { }, a comma splits "1,200"'],
    ["rules: { heroCap: 12,5% }", 'line 2: inside { }, a comma splits "12,5%"'],
    ["enemies: [{ name: Dragon, Young }]", 'line 2: "Young" has no value. If a comma is part'],
    ["enemies:\n\t- Orc", "line 3: is indented with a tab"],
  ])("is refused with the real cause: %j", async (text, message) => {
    await expect(yaml(text)).rejects.toThrow(message);
  });
});

describe("JSON", () => {
  const TEXT = `{
  // A fight, at "dawn"
  "$schema": "battle.schema.json",
  "name": "http://a /* b */",
  "hero": { "health": 30, /* rested */ "damage": 7 },
  "enemies": [{ "name": "Orc", "hp": 15, "damage": "1d6" },], // One only
}`;

  it("may have comments, trailing commas and a link to its schema", async () => {
    expect(await read("a.json", TEXT)).toMatchObject({
      name: "http://a /* b */",
      hero: { health: 30, damage: "7" },
      enemies: [{ name: "Orc", health: 15 }],
    });
  });

  it.each([
    [TEXT.replace("15", "0"), "line 6: enemies.Orc.health must be at least 1"],
    [TEXT.replace("7 },", "7 }"), "line 6: is not valid JSON: comma expected."],
  ])("with comments is refused at the right line: case %#", async (text, message) => {
    await expect(read("a.json", text)).rejects.toThrow(message);
  });
});

describe("a Markdown fence around a file", () => {
  it.each([
    ["a.yaml", `Here it is:\n\`\`\`yaml\n${HERO}\`\`\``, 2],
    ["a.json", '```json\n{ "hero": {} }\n```', 1],
    ["a.csv", "```csv\nside,name,hp,damage\nhero,Z,30,7\n```", 4],
  ])("is named as the cause in %s", async (name, text, line) => {
    await expect(read(name, text)).rejects.toThrow(`line ${line}: is a Markdown code fence`);
  });
});
