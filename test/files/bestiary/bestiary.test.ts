import { readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { findDraft } from "../../../src/api/find-draft.js";
import { Bestiary } from "../../../src/files/bestiary/bestiary.js";
import { BestiaryFile } from "../../../src/files/bestiary/file.js";
import { BestiaryListing } from "../../../src/files/bestiary/listing.js";
import battle from "../../../src/games/battle/rulebook.js";
import { attack, monster, MONSTERS } from "../../games/battle/bestiary/stat-blocks.js";
import { FORMAT } from "../../support/battle.js";
import { folderWith } from "../../support/command.js";

const PARTY = "party: [{ name: Ann, health: 30, damage: 1d8 }]";
const OWN = `- { name: Wolf, health: 11, armor: 13, attack: 4, damage: 2d4, saves: { dex: 2, con: 1 } }
- { name: Dire Wolf, health: 37, damage: 2d6 }
- { name: 7 Sleepers, health: 7, damage: 7 }
- { name: Broken, health: 0 }`;
const WOLF = { name: "Wolf", health: 11, armor: 13, attack: 4, damage: "2d4" };

/** A scenario with one encounter, in a folder with these files. */
async function open(enemies, { bestiary = "own.yaml", files = {}, ...request } = {}) {
  const named = bestiary ? `bestiary: ${bestiary}` : "";
  const scenario = `${named}\n${PARTY}\nencounters: [{ enemies: [${enemies}] }]`;
  const all = { "own.yaml": OWN, "5e.json": JSON.stringify(MONSTERS), "a.yaml": scenario };
  const folder = folderWith({ ...all, ...files });
  const warnings = [];
  const given = request.given?.map((file) => join(folder, file));
  const warn = (message) => warnings.push(message);
  const draft = await findDraft(battle, {
    scenario: join(folder, "a.yaml"),
    set: request.set,
    column: request.column,
    bestiary: given,
    isWatched: true,
    warn,
  });
  return { draft, folder, warnings };
}

const foesIn = (draft) => draft.finish().encounters[0].enemies;
const foes = async (...request) => foesIn((await open(...request)).draft);
const table = (text, bestiary = "t.csv") => ({ bestiary, files: { "t.csv": text } });

describe("a fighter from a bestiary", () => {
  it("is written out, so that the scenario needs no other file", async () => {
    const scenario = (await open("wolf")).draft.finish();
    expect(scenario.encounters[0].enemies).toEqual([
      { ...WOLF, saves: { dex: 2, con: 1 }, leftOut: [] },
    ]);
    expect(scenario).not.toHaveProperty("bestiary");
  });

  it.each([
    ["4 wolf", "Wolf", 4],
    ["4 wolves", "Wolf", 4],
    ["2x dire-wolf", "Dire Wolf", 2],
    ["7 sleepers", "7 Sleepers", undefined],
    ["2 7 sleepers", "7 Sleepers", 2],
  ])("may be written as %s", async (short, name, count) => {
    const [foe] = await foes(short);
    expect([foe.name, foe.count]).toEqual([name, count]);
  });

  it("keeps their own keys", async () => {
    expect(await foes("{ from: wolf, name: Grey, hp: 20 }")).toMatchObject([
      { ...WOLF, name: "Grey", health: 20 },
    ]);
  });

  it("uses their own damage in place of the entry's routine", async () => {
    const [ox] = await foes("{ from: moss ox, damage: 1 }", { bestiary: "5e.json" });
    expect(ox).toMatchObject({ damage: "1", leftOut: [] });
    expect(ox.actions.map(({ on }) => on)).toEqual(["demand", "demand"]);
  });

  it("may be the hero", async () => {
    const { draft } = await open("wolf", { set: ["party=", "hero=dire wolf"] });
    expect(draft.finish().hero).toMatchObject({ name: "Dire Wolf", health: 37 });
  });

  it("gets the nearest names for an unknown one", async () => {
    await expect(foes("wlof")).rejects.toThrow(
      /a.yaml, line 3: there is no "wlof" in .*own.yaml or the built-in list. Nearest: "Wolf"/,
    );
  });

  it("is refused with the entry's own line when that is invalid", async () => {
    await expect(foes("broken")).rejects.toThrow(
      /"Broken" cannot be used.*own.yaml, line 4: health must be at least 1/,
    );
  });

  it("is refused when the file has two of that name", async () => {
    const twins = table("name,hp,damage\nRat,1,1\nBat,1,1\nrat,2,1");
    await expect(foes("rat", twins)).rejects.toThrow(/both at .*line 2 and at .*line 4/);
    expect(await foes("bat", twins)).toHaveLength(1);
  });

  it("is refused when no list has the name", async () => {
    await expect(foes("{ from: zorp, health: 5 }", { bestiary: "" })).rejects.toThrow('no "zorp"');
  });
});

describe("a path to a fighter from a bestiary", () => {
  it("starts at the entry's name, and reaches inside the entry", async () => {
    const [wolf] = await foes("4 wolf", {
      set: ["wolf.count=2", "Wolf.saves.dex=5", "wolf.armor="],
    });
    expect(wolf).toMatchObject({ count: 2, saves: { dex: 5, con: 1 } });
    expect(wolf.armor).toBeUndefined();
  });

  it("changes one fighter, and not the entry", async () => {
    const found = await foes("wolf, wolf", { set: ["encounters.#1.enemies.#1.saves.dex=9"] });
    expect(found.map(({ saves }) => saves.dex)).toEqual([9, 2]);
  });

  it("can name another entry, which keeps only what was set or written", async () => {
    const found = await foes("4 wolf", { set: ["wolf.health=11", "wolf.from=dire wolf"] });
    expect(found).toEqual([
      { name: "Dire Wolf", count: 4, health: 11, damage: "2d6", leftOut: [] },
    ]);
  });

  it("keeps its name after from is set, and gains the new one where that is free", async () => {
    const set = ["wolf.from=dire wolf", "wolf.count=2", "dire wolf.count=3"];
    expect((await foes("wolf, dire wolf", { set })).map(({ count }) => count)).toEqual([2, 3]);
    expect(await foes("wolf", { set })).toMatchObject([{ name: "Dire Wolf", count: 3 }]);
  });

  it("may add to the inherited value of everyone in a list", async () => {
    const found = await foes("wolf, dire wolf", { set: ["encounters.*.enemies.*.health+=7"] });
    expect(found.map(({ health }) => health)).toEqual([18, 44]);
  });

  it("can mend a wrong name or a wrong file", async () => {
    const set = ["bestiary=own.yaml", "wlof.from=wolf"];
    expect(await foes("wlof", { bestiary: "gone.yaml", set })).toMatchObject([WOLF]);
  });

  it("has every entry as a value, and reads the file only once", async () => {
    const { draft, folder } = await open("wolf");
    rmSync(join(folder, "own.yaml"));
    expect(draft.valuesAt("wolf.from", "here")).toEqual([
      "Wolf",
      "Dire Wolf",
      "7 Sleepers",
      "Broken",
    ]);
    expect(foesIn(draft.with("wolf.from", "Dire Wolf", "here"))[0].health).toBe(37);
  });
});

describe("a fighter's own actions", () => {
  const files = {
    "own.yaml": `- { name: Bear, health: 9, actions: [{ name: hug, damage: 9, uses: 1 }, { name: claw, damage: 2 }] }
- { name: Owl, health: 3, actions: [{ name: peck, damage: 1 }] }`,
  };
  const roar = "{ name: roar, damage: 5, uses: 1 }";

  it.each([
    ["come before the entry's", roar, [], "roar 5, hug 9, claw 2"],
    ["replace one of the same name", "{ name: Claw, damage: 7 }", [], "Claw 7, hug 9"],
    ["remove all as an empty list", "", [], ""],
    ["stay when from changes", roar, ["bear.roar.damage=6", "bear.from=owl"], "roar 6, peck 1"],
    [
      "leave the entry's in order when one is set",
      roar,
      ["claw.damage+=1"],
      "roar 5, hug 9, claw 3",
    ],
    ["leave one that is renamed single", roar, ["claw.name=paw"], "roar 5, hug 9, paw 2"],
  ])("%s", async (_, own, set, expected) => {
    const [{ actions }] = await foes(`{ from: bear, actions: [${own}] }`, { files, set });
    expect(actions.map(({ name, damage }) => `${name} ${damage}`).join(", ")).toBe(expected);
  });
});

describe("a bestiary's files", () => {
  const files = { "mine.yaml": "- { name: Wolf, health: 99, damage: 1 }" };

  it("are searched in order, with those of the command line first", async () => {
    const healths = async (request) =>
      (await foes("wolf, dire wolf", { files, ...request })).map(({ health }) => health);
    expect(await healths({ bestiary: "[own.yaml, mine.yaml]" })).toEqual([11, 37]);
    expect(await healths({ given: ["mine.yaml"] })).toEqual([99, 37]);
  });

  it("must be there, and be regular files, even when no entry is used", async () => {
    const own = "{ name: Rat, health: 1, damage: 1 }";
    await expect(foes(own, { bestiary: "gone.csv" })).rejects.toThrow("gone.csv: cannot be read");
    await expect(foes(own, { bestiary: "." })).rejects.toThrow("must be a regular file");
  });

  it("are data, and never run", async () => {
    const code = { bestiary: "b.js", files: { "b.js": "globalThis.wasRun = true;" } };
    await expect(foes("wolf", code)).rejects.toThrow("b.js");
    expect(globalThis.wasRun).toBeUndefined();
  });

  it("may hold fifth-edition monsters, of which only those in use must be valid", async () => {
    const odd = monster("Odd", { actions: [attack("Nip", 1, "1 (0d0) fire damage.")] });
    const text = JSON.stringify([odd, { ...MONSTERS[0], hit_points: "12", tricks: ["It heals"] }]);
    const request = { bestiary: "b.json", files: { "b.json": text } };
    expect(await foes("bog imp", request)).toMatchObject([
      { health: 12, leftOut: ["Mud Step", "tricks"] },
    ]);
    await expect(foes("odd", request)).rejects.toThrow(/b.json, line 1: .*"0d0/);
  });
});

describe("a table of monsters", () => {
  it("has its columns found by their usual names", async () => {
    const text =
      "Monster,Size,Armor Class,Hit Points,To Hit,Damage\nWolf,Small,13 (fur),11 (2d8+2),+4,5 (2d4)";
    expect(await foes("wolf", table(text))).toEqual([{ ...WOLF, size: "Small", leftOut: [] }]);
  });

  it("has odd columns named by columns, which win over usual ones", async () => {
    const bestiary = "{ file: t.csv, columns: { name: Who, health: Life, damage: Bite } }";
    const [wolf] = await foes("wolf", table("Who,HP,Life,Bite\nWolf,1,11,2d4", bestiary));
    expect(wolf).toMatchObject({ name: "Wolf", health: 11, damage: "2d4" });
  });

  it.each([
    ["t.csv", /no column is known to give the health.*columns: \{ health: TITLE \}/],
    ["{ file: t.csv, columns: { health: Lief } }", /has no column "Lief"; did you mean Life/],
    ["{ file: t.csv, columns: { helth: Life } }", /unknown key "helth"; did you mean health/],
  ])("is refused without its health, as %s", async (bestiary, message) => {
    await expect(foes("wolf", table("Name,Life,Damage\nWolf,11,1", bestiary))).rejects.toThrow(
      message,
    );
  });

  it("may lack a usual column, unless an unread one may hold it", async () => {
    const text = "Name,HP,Damage,To Hit,Defense\nWolf,11,1,2,13";
    expect(await foes("wolf", table("Name,HP,Damage,XP\nWolf,11,1,50"))).toHaveLength(1);
    await expect(foes("wolf", table(text))).rejects.toThrow(/line 2: has no armor.*armor=Defense/);
    expect(await foes("wolf", { ...table(text), column: ["armor=Defense"] })).toMatchObject([
      { armor: 13 },
    ]);
    expect(
      await foes("wolf", table(text, "{ file: t.csv, columns: { skip: [Defense] } }")),
    ).toMatchObject([{ leftOut: [] }]);
  });

  describe("with blank cells", () => {
    const blanks = table(readFileSync("test/fixtures/inputs/blank-cells.csv", "utf8"));

    it.each([
      ["NoAC", 3, "armor"],
      ["NoDamage", 4, "damage"],
      ["NoHit", 6, "attack"],
    ])("refuses %s, unless the fighter has the key", async (name, line, key) => {
      await expect(foes(name, blanks)).rejects.toThrow(`line ${line}: has no ${key}, though`);
      expect(await foes(`{ from: ${name}, ${key}: 4 }`, blanks)).toHaveLength(1);
    });

    it("lists only the others as usable", () => {
      const source = { file: "test/fixtures/inputs/blank-cells.csv" };
      const entries = new BestiaryFile(source, FORMAT.bestiary, () => {}).read();
      const usable = new BestiaryListing(new Bestiary([entries], ["f"]), FORMAT.bestiary)
        .all(entries)
        .filter(({ error }) => !error);
      expect(usable.map(({ name, damage }) => `${name} ${damage}`)).toEqual([
        "Orc 1d6+1",
        "DashDamage 0",
        "Range 2..7",
      ]);
    });
  });

  it("reads Damage Bonus, Damage Type, Hit % and a slash", async () => {
    const text =
      "Name,HP,Damage,Damage Bonus,Damage Type,Hit %,Immunities\nImp,9,1d6,2,fire,15,cold/fire";
    expect(await foes("imp", table(text))).toMatchObject([
      { damage: "1d6+2 fire", hit: "15", immune: ["cold", "fire"], leftOut: [] },
    ]);
  });

  it("names each cell that says something and is not played", async () => {
    const text = `Name,AC,To Hit,HP,Damage,Attack 2 Damage,Spells,Actions,Hit,Attacks
Hexer,9,1,9,1d4,1d6,YES,"Hex. It hexes, twice.",+4,bite and claw
Rat,9,0,1,1,N/A,NO,,,`;
    const [hexer, rat] = await foes("hexer, rat", table(text));
    expect(hexer.leftOut.toSorted()).toEqual([
      "Actions",
      "Attack 2 Damage",
      "Attacks",
      "Hit",
      "Spells",
    ]);
    expect([hexer.hit, hexer.actions, rat.leftOut]).toEqual([undefined, undefined, []]);
  });

  it("leaves out a remark under the title of a key that takes more", async () => {
    const text = "Name,HP,Damage,Spellcasting,Traits,Shield\nHag,9,1,YES,Sly. It lies.,no";
    expect(await foes("hag", table(text))).toMatchObject([{ leftOut: ["Spellcasting", "Traits"] }]);
  });

  it("reads defences as a stat block words them", async () => {
    const text = `Name,HP,Damage,Resistances,Vulnerabilities
Shade,9,1,"cold; piercing, and slashing from nonmagical attacks",fire; anything made of rowan`;
    expect(await foes("shade", table(text))).toMatchObject([
      {
        resist: ["cold", "piercing unless magical", "slashing unless magical"],
        vulnerable: ["fire"],
        leftOut: ["Vulnerabilities"],
      },
    ]);
  });
});

describe("what entries leave out", () => {
  it("is named once for each fighter who takes part", async () => {
    const request = { bestiary: "5e.json" };
    const leftOutOf = async (enemies) =>
      battle.prepare((await open(enemies, request)).draft.finish()).leftOut;
    expect(await leftOutOf("2 bog imp, bog imp, moss ox")).toEqual([
      { name: "Bog Imp", leftOut: ["Mud Step"] },
    ]);
    expect(await leftOutOf("0 bog imp, moss ox, puffball")).toBeUndefined();
  });
});
