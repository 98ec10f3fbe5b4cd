import { describe, expect, it } from "vitest";
import { read, readWithWarnings } from "./read.js";

const table = (...lines) => readWithWarnings("a.csv", lines.join("\n"));
const namesOf = (fighters) => fighters.map(({ name }) => name);

const HEADER = "side,name,hp,damage";
const HERO = "hero,Ziska,30,1d8+3";
const ORC = { name: "Orc", health: 15, damage: "1d6" };

/** One hero and one orc, with further columns whose cells the orc fills. */
const withColumns = (titles, cells) =>
  table(`${HEADER},${titles}`, HERO, `enemy,Orc,15,1d6,${cells}`);

describe("a table's rows", () => {
  it("are a hero and a queue, when one is a hero and none has an encounter", async () => {
    const scenario = await table(HEADER, HERO, "enemy,Orc,15,1d6");
    expect(scenario).toMatchObject({ hero: { name: "Ziska" }, enemies: [ORC], warnings: [] });
    expect([scenario.party, scenario.encounters]).toEqual([undefined, undefined]);
  });

  it.each([
    ["hero", "hero"],
    ["party", "party"],
    ["hero", "party"],
    ["Player", "ally"],
  ])("make a party of %s and %s", async (first, second) => {
    const rows = [`${first},Ann,30,1d8`, "enemy,Orc,15,1d6", `${second},Bo,20,1d6`];
    const { hero, party } = await table(HEADER, ...rows);
    expect([hero, namesOf(party)]).toEqual([undefined, ["Ann", "Bo"]]);
  });

  it("fight together when they share an encounter cell", async () => {
    const { enemies, encounters } = await table(
      `${HEADER},encounter,rest,surprised`,
      HERO,
      "enemy,Orc,15,1d6,Gate,5,party",
      "enemy,Rat,5,1,Cellar",
      "enemy,Scout,9,1d4,N/A",
      "enemy,Wolf,11,2d4,gate,5",
    );
    expect(namesOf(enemies)).toEqual(["Scout"]);
    expect(encounters).toMatchObject([
      { name: "Gate", rest: "5", surprised: "party", enemies: [ORC, { name: "Wolf" }] },
      { name: "Cellar", enemies: [{ name: "Rat" }] },
    ]);
  });

  it("warn of a cell that their kind cannot have", async () => {
    const { warnings } = await table(
      `${HEADER},encounter`,
      `${HERO},Gate`,
      "enemy,Orc,15,1d6,Gate",
    );
    expect(warnings).toEqual(["line 2: this row can have no encounter; it is ignored."]);
  });

  it("take player and monster for hero and enemy", async () => {
    const scenario = await table(HEADER, "player,Ziska,30,1d8", "Monster,Orc,15,1d6");
    expect(scenario).toMatchObject({ hero: { name: "Ziska" }, enemies: [ORC] });
  });

  it("hold lists and mappings in their cells", async () => {
    const cells = '"fire, cold","Dex +4, Con -1","[{name: spit, damage: 1d4}]"';
    expect((await withColumns("resist,saves,actions", cells)).enemies).toMatchObject([
      { resist: ["fire", "cold"], saves: { dex: 4, con: -1 }, actions: [{ name: "spit" }] },
    ]);
  });
});

describe("a cell of damage types", () => {
  it("may join them with and", async () => {
    const { enemies, warnings } = await withColumns("resist", '"acid, fire, and cold"');
    expect([enemies[0].resist, warnings]).toEqual([["acid", "fire", "cold"], []]);
  });

  it("gets a warning for a phrase", async () => {
    const { warnings } = await withColumns("resist", "slashing from plain weapons");
    expect(warnings).toEqual([expect.stringContaining("matches nothing")]);
  });
});

describe("a table's columns", () => {
  it("go by their usual names", async () => {
    const { enemies, warnings } = await table(
      "Side,Name,Qty,Hit Points,Armor Class,To Hit,Attack 1 damage,Attack 2 Damage",
      "hero,Ziska,,30,16,+5,1d8+3,",
      "enemy,Orc,3,15,13,+4,1d6,N/A",
    );
    expect(enemies).toEqual([{ ...ORC, count: 3, armor: 13, attack: 4 }]);
    expect(warnings).toEqual([
      'line 1: the column "Attack 2 Damage" is not known, and is ignored.',
    ]);
  });

  it.each([
    ["actions", "Hits twice with an axe"],
    ["actions", "2"],
    ["actions", "[see the book"],
    ["saves", "good"],
    ["target", "Ziska"],
    ["hit", "+5"],
    ["hit", "5"],
    ["initiative", "1d20+2"],
    ["attacks", "bite and claw"],
    ["advantage", "high ground"],
    ["reduction", "1.000"],
    ["qty", "1d4"],
    ["to hit", "65%"],
    ["from", "Bohemia"],
  ])("are ignored with a warning when %s holds %s", async (title, cell) => {
    const { enemies, warnings } = await withColumns(`${title},armor class`, `${cell},13`);
    expect(enemies).toEqual([{ ...ORC, armor: 13 }]);
    expect(warnings).toEqual([expect.stringMatching(`^line .* column "${title}" is .*ignored`)]);
  });

  it("are ignored for a cell far down a long table", async () => {
    const rows = [...Array(150).fill("enemy,Orc,15,1d6,x,first"), "enemy,Orc,15,1d6,x,Ziska"];
    const { enemies, warnings } = await table(`${HEADER},actions,target`, HERO, ...rows);
    expect(enemies).toEqual(Array(151).fill(ORC));
    expect(warnings.map((warning) => warning.split(":")[0])).toEqual(["line 3", "line 153"]);
  });

  it("are read when their cells fit", async () => {
    const { enemies, warnings } = await withColumns("hit,target,saves", "65%,Weakest,+2");
    expect([enemies, warnings]).toEqual([
      [{ ...ORC, hit: "65%", target: "weakest", saves: 2 }],
      [],
    ]);
  });

  it("give way to the format's own name for a key", async () => {
    const { enemies, warnings } = await withColumns("max hp", "22");
    expect(enemies).toEqual([ORC]);
    expect(warnings).toEqual([
      'line 1: the column "max hp" is ignored, because "hp" gives the health.',
    ]);
  });

  it("are refused for a mistake when the table cannot do without them", async () => {
    await expect(table("side,name,max hp,damage", HERO, "enemy,Orc,lots,1d6")).rejects.toThrow(
      'line 3: enemies.Orc.health must be a number, not "lots".',
    );
  });

  it.each([
    ["resits", "fire", "; did you mean resist?"],
    ["mount", "horse", "."],
    ["weapon range", "5 ft", "."],
  ])("get a hint for %s only if the cells agree", async (title, cell, end) => {
    const { warnings } = await withColumns(title, cell);
    expect(warnings).toEqual([`line 1: the column "${title}" is not known, and is ignored${end}`]);
  });

  it.each([
    ["name,size,ac,hp\nOrc,Medium,13,15", "the column side is missing. It says what each row is"],
    ["name,sied,hp\nOrc,enemy,15", 'unknown column "sied"; did you mean side?'],
    [`${HEADER},attack roll\n${HERO},5`, 'unknown column "attack roll"; did you mean attack?'],
  ])("say what is missing: case %#", async (text, message) => {
    await expect(table(text)).rejects.toThrow(`line 1: ${message}`);
  });
});

describe("a table's layout", () => {
  it.each([
    ["spaces around quotes", `${HEADER}\n${HERO}\nenemy, "Orc" ,"15" ,"1d6" `],
    [
      "tabs, and spaces around quotes",
      `${HEADER}\n${HERO}\nenemy, "Orc" ,15,1d6`.replaceAll(",", "\t"),
    ],
    [
      "comments with commas",
      `# heroes, and more\n${HEADER}\n${HERO}\n# the "bad" ones, now\nenemy,Orc,15,1d6`,
    ],
    ["a row that is commented out", `${HEADER}\n${HERO}\n#enemy,Rat,2,1\nenemy,Orc,15,1d6`],
    ["a title that starts like a row", `Party,level 3\n${HEADER}\n${HERO}\nenemy,Orc,15,1d6`],
    [
      "Markdown's bars",
      "| side | name | hp | damage |\n|---|---|--:|---|\n| hero | Z | 30 | 7 |\n| enemy | Orc | 15 | 1d6 |",
    ],
  ])("may have %s", async (_, text) => {
    expect(await table(text)).toMatchObject({ enemies: [ORC], warnings: [] });
  });

  it("may be a Markdown page", async () => {
    const text =
      '# Fight\n\nside | name | hp | damage\n-|-|-|-\nhero | "Z \\| 1 | 30 | 7\nenemy | **Orc** | 15 | `1d6`\n\nThe end.';
    expect(await read("a.md", text)).toMatchObject({ hero: { name: '"Z | 1' }, enemies: [ORC] });
  });

  it("may have a name that starts with #", async () => {
    const { enemies } = await table("name,side,hp,damage", "Z,hero,30,7", "#Orc,enemy,15,1d6");
    expect(namesOf(enemies)).toEqual(["#Orc"]);
  });
});

describe("a quote in a table", () => {
  const withWeapons = (...rows) => table(`${HEADER},weapon`, `${HERO},"sword"`, ...rows);

  it.each([
    ["left open", ['enemy,Guard,12,1d6,"spear', 'enemy,Ogre,40,2d8,"club"'], 3],
    ["as a ditto mark", ["enemy,A,12,1d6,spear", 'enemy,B,12,1d6,"', 'enemy,C,12,1d6,"'], 4],
    ["as three ditto marks", ['enemy,A,12,1d6,"', 'enemy,B,12,1d6,"', 'enemy,C,12,1d6,"'], 3],
    ["before a name", ['enemy,"Guard,12,1d6,spear', 'enemy,"Ogre",40,2d8,club'], 3],
    ["as a ditto mark for the side", ['",A,12,1d6', '",B,12,1d6'], 3],
    [
      "closed by an inch mark",
      ['enemy,A,12,1d6,"spear', "enemy,B,12,1d6", 'enemy,C,12,1d6,nail 9"'],
      3,
    ],
    ["in a comment", ['# he said, "go', "enemy,A,12,1d6", '# and, "stop"'], 3],
  ])("is refused when it takes in a row: %s", async (_, rows, line) => {
    await expect(withWeapons(...rows)).rejects.toThrow(`line ${line}: a quote opens here`);
  });

  it.each([
    [`${HEADER},notes`, `${HERO},`, 'enemy,Orc,15,1d6,"big,\nslow, dumb, ugly, smelly, bad"'],
    [`${HEADER},notes`, `${HERO},`, 'enemy,Orc,15,1d6,"drops:\nsword, shield, 20"'],
    ["notes,side,name,hp,damage", "x,hero,Z,30,7", '"see\npage, 3",enemy,Orc,15,1d6'],
    ["side,notes,name,hp,damage", "hero,,Z,30,7", 'enemy,"big, bad,\nslow, dumb",Orc,15,1d6'],
  ])("may hold a note of several lines: case %#", async (...lines) => {
    expect((await table(...lines)).enemies).toEqual([ORC]);
  });

  it.each([
    [[`${HERO},`, 'enemy,Orc,abc,1d6,"one\ntwo\nthree"'], "line 3: enemies.Orc.health"],
    [
      [`${HERO},"one\ntwo\nthree\nfour"`, 'enemy,Orc,15,1d6,"open\n'],
      "line 6: a quote is not closed",
    ],
    [[`${HERO},`, 'enemy,"Big\nOrc",15,1d6,"open'], "line 4: a quote is not closed"],
  ])("leaves line numbers true: case %#", async (rows, message) => {
    await expect(table(`${HEADER},notes`, ...rows)).rejects.toThrow(message);
  });
});
