import { describe, expect, it } from "vitest";
import { parse } from "yaml";
import { findDraft } from "../../../src/api/find-draft.js";
import { findScenario } from "../../../src/api/find-scenario.js";
import { formatOf } from "../../../src/files/scenario/format-of.js";
import { commentedYaml } from "../../../src/files/scenario/to-yaml.js";
import battle from "../../../src/games/battle/rulebook.js";
import { GAMES } from "../../../src/games/registry.js";
import { read } from "./read.js";

const CLEAN = {
  hero: { name: "Žižka", health: 1200, damage: "3d8+4", armor: 16 },
  enemies: [
    { name: "007", count: 3, health: 40, damage: "2d10" },
    { name: "No", health: 60, damage: "7" },
  ],
  citizens: [{ name: "José", health: 12 }],
  armory: [],
  rules: {
    heroCap: "100%",
    enemyCap: "100%",
    firstStrike: "hero",
    order: "shuffled",
    citizenEscape: "0%",
    criticals: "none",
  },
};

const YAML = `hero: { name: Žižka, health: 1200, damage: 3d8+4, armor: 16 }
enemies:
  - { name: 007, count: 3, health: 40, damage: 2d10 }
  - name: No
    health: 60
    damage: 7
citizens: [{ name: José, health: 12 }]
`;

const CSV = `side,name,count,health,damage,armor
hero,Žižka,,1200,3d8+4,16
enemy,007,3,40,2d10,
enemy,No,,60,7,
citizen,José,,12,,
`;

const windows1252 = (text) => Buffer.from(text.replace("Ž", "\x8E").replace("ž", "\x9E"), "latin1");
const utf16 = (text) => Buffer.from(text, "utf16le");

describe("a file as people really save it gives the same scenario", () => {
  describe.each([
    ["a.yaml", YAML],
    ["a.json", JSON.stringify(CLEAN, null, "\t")],
    ["a.csv", CSV],
  ])("%s", (name, text) => {
    it.each([
      ["clean", text],
      ["with a byte-order mark and CRLF", `\uFEFF${text.replaceAll("\n", "\r\n")}`],
      ["with old Mac line ends", text.replaceAll("\n", "\r")],
      ["as UTF-16", utf16(`\uFEFF${text}`)],
      ["as big-endian UTF-16", utf16(`\uFEFF${text}`).swap16()],
      ["as Windows-1252", windows1252(text)],
      ["with accents as separate marks", text.normalize("NFD")],
      ["with no-break spaces", text.replaceAll(" ", "\u00A0")],
      ["with keys in capitals", text.replace(/health|damage|hero\b/g, (key) => key.toUpperCase())],
      [
        "with hp and armour",
        text
          .replaceAll("health", "hp")
          .replace('armor"', 'armour"')
          .replace(/armor\b/, "Armour"),
      ],
      ["with ac", text.replace(/armor\b/, "AC")],
      ["with a number in quotes", text.replace("1200", '"1,200"')],
    ])("%s", async (_, content) => {
      expect(await read(name, content)).toEqual(CLEAN);
    });
  });

  it.each([
    ["semicolons", CSV.replaceAll(",", ";")],
    ["tabs", CSV.replaceAll(",", "\t")],
    ["a sep line", `sep=;\n${CSV.replaceAll(",", ";")}`],
    ["a title above the header", `"Street" fight, name and side,,\n\n${CSV}`],
    ["empty rows", CSV.replaceAll("\n", "\n,,,,,\n\n")],
    ["stray spaces", CSV.replaceAll(",", " , ")],
    ["short rows", CSV.replaceAll(/,+\n/g, "\n")],
    ["words in capitals", CSV.replace("enemy", "ENEMY")],
    ["a decimal comma", CSV.replaceAll(",", ";").replace("40", "40,0")],
  ])("a.csv with %s", async (_, content) => {
    expect(await read("a.csv", content)).toEqual(CLEAN);
  });

  it("a.yaml with anchors and merges", async () => {
    const text =
      "hero: &base { health: 9, damage: 2 }\nenemies: [{ <<: *base, name: Twin, damage: 3 }]";
    expect((await read("a.yaml", text)).enemies).toEqual([
      { name: "Twin", health: 9, damage: "3" },
    ]);
  });

  it("a.yaml with rules in other spellings", async () => {
    const { rules } = await read(
      "a.yaml",
      `${YAML}rules: { Hero_Cap: 50 %, criticals: Double Dice }`,
    );
    expect(rules).toMatchObject({ heroCap: "50 %", criticals: "double-dice" });
  });
});

const bomb = [..."abcdefghij"].map(
  (name, at, all) => `${name}: &${name} [${Array(9).fill(at ? `*${all[at - 1]}` : 1)}]`,
);

describe("a mistake names the file, the place and the cause", () => {
  it.each([
    [
      "a.yaml",
      YAML.replace("health: 60", "helth: 60"),
      'a.yaml, line 5: unknown key "helth"; did you mean health?',
    ],
    [
      "a.yaml",
      YAML.replace("health: 60", "health: lots"),
      'a.yaml, line 5: enemies.No.health must be a number, not "lots".',
    ],
    [
      "a.yaml",
      YAML.replace("health: 60", "health: 6.5"),
      "line 5: enemies.No.health must be a whole number",
    ],
    ["a.yaml", YAML.replace("    health: 60\n", ""), "line 4: enemies.No.health is missing."],
    ["a.yaml", YAML.replace("damage: 7", "hp: 7"), "line 6: health is given twice."],
    [
      "a.yaml",
      YAML.replace("damage: 7", "damage: 7 x 2"),
      'line 6: enemies.No.damage: "7 x 2" is not a sum',
    ],
    [
      "a.yaml",
      `${YAML}rules: { order: lsited }`,
      'line 8: rules.order cannot be "lsited"; did you mean listed?',
    ],
    ["a.yaml", `${YAML}__proto__: { a: 1 }`, 'line 8: unknown key "__proto__"'],
    ["a.yaml", `${YAML}---\n${YAML}`, "line 8: a second document"],
    ["a.yaml", "hero: { health: 1\nenemies: 2", "a.yaml, line 2: is not valid YAML"],
    ["a.yaml", "hero: &me { name: *me }", "no finished anchor"],
    ["a.yaml", bomb.join("\n"), "passes the limit of 300,000 values"],
    ["a.json", "[".repeat(40) + "]".repeat(40), "nested past the limit"],
    ["a.json", "[".repeat(20_000) + "]".repeat(20_000), "nested past the limit"],
    ["a.yaml", "#".repeat(2 ** 20 + 1), "a.yaml: is over the limit of 1 MB."],
    ["a.yaml", "# Nothing yet\n", "a.yaml: is empty."],
    ["a.csv", "PK\x03\x04\0\0", "is not a text file"],
    [
      "a.csv",
      CSV.replace("health", "helth"),
      'a.csv, line 1: unknown column "helth"; did you mean health?',
    ],
    ["a.csv", CSV.replace("armor", "hp"), "line 1: two columns give the health"],
    [
      "a.csv",
      `Title\n\n${CSV.replace("enemy,No", "enemi,No")}`,
      'line 6: side cannot be "enemi"; did you mean enemy?',
    ],
    ["a.csv", CSV.replace("60,7,", "60,7,,9"), 'line 4: "9" stands under no column.'],
    ["a.csv", CSV.replace("No", '"No'), "line 4: a quote is not closed."],
    ["a.csv", CSV.replace("1200", "1.000"), "line 2: 1.000 is ambiguous: write 1 or 1000."],
    ["a.csv", `${CSV}enemy,No,,0,1,\n`, "line 6: enemies.#3.health must be at least 1"],
    ["a.yaml", YAML.replace("damage: 7", "saves: good"), '"good" is no word of a formula'],
    ["a.csv", CSV.replace("armor", ",x".repeat(500)), "line 1: passes the limit of 500 columns."],
    ["a.csv", `enemy,Boss,1,300,d8\n${CSV}`, "line 1: stands above the header, on line 2."],
    ["a.yaml", `${YAML}heroCap: 50%`, 'line 8: unknown key "heroCap"; did you mean rules.heroCap?'],
    ["a.csv", "just words\n", "has no header row"],
  ])("%s: case %#", async (name, content, message) => {
    await expect(read(name, content)).rejects.toThrow(message);
  });
});

describe("a rulebook with no format", () => {
  const foes = [
    { name: "a", boss: true },
    { name: "b", loot: [1, "gem"] },
  ];
  const scenarios = {
    first: { scenario: { goal: 5, foes } },
    second: { scenario: { goal: 9, foes: [], night: true } },
  };

  it.each(Object.keys(scenarios))(
    "gets its scenario %s back with only the value that was set",
    async (name) => {
      const found = await findScenario({ scenarios }, { scenario: name, set: ["goal=7"] });
      expect(found).toEqual({ ...scenarios[name].scenario, goal: 7 });
    },
  );
});

describe("--set", () => {
  const withSet = (...set) => read("a.yaml", YAML, { set });

  it("finds list entries by name, sets what the file left out, and can be repeated", async () => {
    const scenario = await withSet(
      "enemies.007.health=11",
      "Enemies.no.AC=12",
      "rules.heroCap=50%",
      "hero.armor=",
    );
    expect(scenario.enemies).toMatchObject([{ health: 11 }, { armor: 12 }]);
    expect([scenario.rules.heroCap, scenario.hero.armor]).toEqual(["50%", undefined]);
  });

  it("finds a name with dots in it, and an armory entry by its weapon", async () => {
    const set = ["armory.soup ladle.damage=9"];
    expect((await findScenario(battle, { set })).armory[0]).toEqual({
      weapon: "soup ladle",
      damage: "9",
    });
    expect(
      (await withSet("enemies.No.name=St. No", "enemies.St. No.count=2")).enemies[1].count,
    ).toBe(2);
  });

  it("knows the armory's weapons as the values of a weapon", async () => {
    const armory = "armory=[{ weapon: axe, damage: 1d6 }, { weapon: oar, damage: 2 }]";
    const draft = await findDraft(battle, { scenario: parse(YAML), set: [armory] });
    expect(draft.valuesAt("hero.weapon", "here")).toEqual(["axe", "oar"]);
  });

  it("leaves the built-in scenario as it was", async () => {
    const before = JSON.stringify(battle.scenarios);
    await findScenario(battle, { set: ["enemies.Pikeman Otto.health=77"] });
    expect(JSON.stringify(battle.scenarios)).toBe(before);
  });

  it.each([
    [["hero.helth=5"], '--set hero.helth=5: unknown key "helth"; did you mean health?'],
    [["hero.health.max=5"], "health has no max in it"],
    [["hero.health=0"], "--set hero.health=0: hero.health must be at least 1, not 0."],
    [["enemies.Bond.health=5"], 'enemies has no entry called "Bond"; choose from 007 and No.'],
    [
      ["enemies.No.name=007", "enemies.007.health=5"],
      'enemies has 2 entries called "007". Say which: enemies.#1 or enemies.#2.',
    ],
    [["__proto__.polluted=1"], 'unknown key "__proto__"'],
    [["hero.health"], "write it like --set PATH=VALUE"],
  ])("refuses %j", async (set, message) => {
    await expect(withSet(...set)).rejects.toThrow(message);
  });
});

describe.each([...GAMES])("a built-in scenario of %s", (_, { load }) => {
  it("printed as YAML reads back as itself", async () => {
    const { default: rulebook } = await load();
    for (const builtIn of Object.values(rulebook.scenarios)) {
      const text = commentedYaml(builtIn, await formatOf(rulebook));
      expect(await read("a.yaml", text, { rulebook })).toEqual(builtIn.scenario);
    }
  });
});
