import { describe, expect, it } from "vitest";
import { read, readWithWarnings } from "./read.js";

const table = (...lines) => readWithWarnings("a.csv", lines.join("\n"));
const namesOf = (fighters) => fighters.map(({ name }) => name);

const HEADER = "side,name,hp,damage";
const HERO = "hero,Ziska,30,1d8+3";
const ORC = { name: "Orc", health: 15, damage: "1d6" };

/** One hero and one orc, with further columns whose cells the orc fills. */
const withColumns = (titles, cells, ...column) =>
  readWithWarnings("a.csv", `${HEADER},${titles}\n${HERO}\nenemy,Orc,15,1d6,${cells}`, { column });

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

  it("are refused for a cell that their kind cannot have", async () => {
    const header = `${HEADER},encounter,rest`;
    expect((await table(header, `${HERO},Gate`, "enemy,Orc,15,1d6,Gate")).warnings).toEqual([]);
    await expect(table(header, `${HERO},,5`)).rejects.toThrow("line 2: this row can have no rest.");
    await expect(table(header, `${HERO},A`, `${HERO},B`)).rejects.toThrow("line 3: only enemies");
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

  it("is refused for a phrase", async () => {
    await expect(withColumns("resist", "slashing from plain weapons")).rejects.toThrow(
      /line 3.*matches nothing/,
    );
  });

  it("takes in the condition immunities", async () => {
    const { enemies } = await withColumns("Immunity,Condition Immunities", "cold/fire,dazed");
    expect(enemies[0].immune).toEqual(["cold", "fire", "dazed"]);
  });
});

describe("the columns Damage Bonus and Damage Type", () => {
  const withParts = (cells) =>
    table(`${HEADER},Damage Type,Damage Bonus`, HERO, `enemy,Orc,15,${cells}`);

  it.each([
    ["2d10,fire,3", "2d10+3 fire"],
    ["2d10,,+3", "2d10+3"],
    ["3-12,cold,-1", "3..12+-1 cold"],
    ["1d8 fire,Fire,0", "1d8 Fire"],
    ["1d8 slashing + 1d6 fire,-,2", "1d8+2 slashing + 1d6 fire"],
  ])("make %s into %s", async (cells, damage) => {
    expect((await withParts(cells)).enemies[0].damage).toBe(damage);
  });

  it("are refused without damage", async () => {
    await expect(withParts(",,3")).rejects.toThrow('line 3: "damage bonus" has nothing to add to');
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
    expect(warnings).toEqual([]);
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
    ["qty", "some"],
    ["to hit", "65%"],
    ["from", "Bohemia"],
  ])("are refused when %s holds %s, unless skipped", async (title, cell) => {
    await expect(withColumns(title, cell)).rejects.toThrow("line 3");
    expect((await withColumns(title, cell, `skip=${title}`)).enemies).toEqual([ORC]);
  });

  it.each([
    ["XP,Level,Page #,CR,Speed (ft)", "250,3,12,1/4,30"],
    ["Notes,Faction,Mount,Form", "3 arrows,Red,horse,wolf"],
    ["Luck,Max HP", "0,"],
    ["#", "1"],
  ])("pass in silence as %s", async (titles, cells) => {
    expect(await withColumns(titles, cells)).toMatchObject({ enemies: [ORC], warnings: [] });
  });

  it.each([
    ["Defense", "3", /line 1.*--column reduction=Defense.*--column skip=Defense/],
    ["Attack 2 Damage", "1d6 fire", "--column 'skip=Attack 2 Damage'"],
    ["resits", "fire", "did you mean resist?"],
    ["max hp", "22", 'two columns give the health: "hp" and "max hp"'],
    [",x", "4", "column 5 holds numbers, and has no title"],
  ])("are refused where it would be wrong to ignore %s", async (title, cell, message) => {
    await expect(withColumns(title, cell)).rejects.toThrow(message);
  });

  it("are refused for numbers under # that do not count the rows", async () => {
    await expect(table(`${HEADER},#`, `${HERO},1`, "enemy,Orc,15,1d6,4")).rejects.toThrow('"#"');
  });

  it("are read as the user says", async () => {
    const { enemies } = await withColumns("Defense,Hit %", "3,15", "reduction=defense");
    expect(enemies).toEqual([{ ...ORC, reduction: 3, hit: "15" }]);
    const rivals = await read("a.csv", `${HEADER},Max HP\n${HERO},44`, { column: ["hp=Max HP"] });
    expect(rivals.hero.health).toBe(44);
    await expect(withColumns("Defense", "3", "reduction=Defence")).rejects.toThrow("no column");
    await expect(withColumns("Defense", "3", "reducton=Defense")).rejects.toThrow("mean reduction");
  });

  it("are read when their cells fit", async () => {
    const { enemies, warnings } = await withColumns("hit,target,saves", "65%,Weakest,+2");
    expect([enemies, warnings]).toEqual([
      [{ ...ORC, hit: "65%", target: "weakest", saves: 2 }],
      [],
    ]);
  });

  it("are refused for a bad cell, with its line", async () => {
    await expect(table("side,name,max hp,damage", HERO, "enemy,Orc,lots,1d6")).rejects.toThrow(
      'line 3: enemies.Orc.health must be a number, not "lots".',
    );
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
