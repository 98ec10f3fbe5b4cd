import { copyFileSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { describe, expect, it } from "vitest";
import { parse } from "yaml";
import { FORMAT } from "../../../../src/games/arena/scenario/format.js";
import { eventsIn, folderWith, run } from "../../../support/command.js";

const fixture = (name: string) => fileURLToPath(new URL(`../fixtures/${name}`, import.meta.url));
const flat = (text: string) => text.replace(/\s+/g, " ");

function homeWith(saves: Record<string, string> = {}) {
  const home = folderWith();
  const folder = join(home, "arena");
  mkdirSync(folder);
  for (const [name, source] of Object.entries(saves))
    copyFileSync(fixture(source), join(folder, name));
  const command = (words: string, answers: string[] = []) =>
    run(words, {
      env: { BLIND_WARRIOR_HOME: home },
      cwd: home,
      input: answers.map((line) => `${line}\n`).join(""),
    });
  const play = (answers: string[], more = "") =>
    command(`arena --play --plain --seed menus ${more}`, answers);
  const files = () =>
    Object.fromEntries(
      readdirSync(folder).map((name) => [name, readFileSync(join(folder, name), "utf8")]),
    );
  return { home, folder, command, play, files };
}

const create = (name: string, calling = "Fighter") => [
  "Create New Character",
  name,
  calling,
  "",
  "",
  "",
  "",
  "",
  "Keep these scores",
];

describe("a person at the arena", () => {
  it("goes through every menu", async () => {
    const { stdout, stderr, status } = await homeWith().play(
      [
        "View Tournament Champions",
        "Load Existing Character",
        "Back",
        "Create New Character",
        "Ida",
        "Cleric",
        "Dwarf",
        "Female",
        "4'2",
        "130",
        "60",
        "Roll again",
        "Keep these scores",
        "Buy/Sell Items",
        "Buy",
        "Potions and oils",
        "Potion of shield of faith",
        "Potion of shield of faith +2",
        "2",
        "Search by name",
        "dart",
        "Dart",
        "Dart",
        "1",
        "Back",
        "Sell",
        "Dart",
        "1",
        "Back",
        "Back",
        "Equip Items",
        "Potions",
        "Potion 2",
        "Potion of shield of faith +2",
        "Back",
        "Armour",
        "Back",
        "Back",
        "Manage Spells",
        "Prepare level 0 spells",
        "Resistance",
        "",
        "",
        "Back",
        "Examine Roster",
        "Character Sheet",
        "Enter Arena",
        "back",
        "Exit to Main Menu",
        "Load Existing Character",
        "Ida",
        "Enter Arena",
        "25",
        "Use Item",
        "Potion of shield of faith +2",
        "Use Spell",
        "Resistance",
        "Use Ability",
        "Back",
        "Use Ability",
        "Total defence",
        "Attack",
      ],
      "--set gold=2000 --set challengers.edge=-10",
    );
    expect([status, stderr]).toEqual([0, ""]);
    await expect(stdout.replace(/^Seed:[^]*?--play.*\n/gm, "")).toMatchFileSnapshot(
      "../golden/every-menu.txt",
    );
    for (const words of [
      "Nobody has reached level 20",
      "Ida sells dart",
      "Ida drinks the potion",
      "Ida casts resistance",
      "Ida attacks",
    ])
      expect(flat(stdout)).toContain(words);
  });

  it("becomes champion, and is on the list", async () => {
    const { play } = homeWith({ "mira-1.json": "save-1-last-bout.json" });
    const crowning = await play([
      "Load Existing Character",
      "Mira",
      "Enter Arena",
      "50",
      "Attack",
      "",
      "",
      "",
      "Enter Arena",
      "Exit to Main Menu",
      "Quit",
    ]);
    expect(flat(crowning.stdout)).toMatch(
      /Mira is a Tournament Champion.*There are none brave enough to challenge you\./,
    );
    const list = flat((await play(["View Tournament Champions", "Quit"])).stdout);
    expect(list).toContain("Mira, dwarf fighter. Won by wagers: 500 gold, before losses");
  });

  it("cannot overwrite or escape anything with a name", async () => {
    const { home, play, files } = homeWith();
    await play([
      ...["../x", "CON", "Ida", "ida"].flatMap((name) => [...create(name), "Exit to Main Menu"]),
      "Quit",
    ]);
    const names = Object.entries(files())
      .filter(([file]) => file.endsWith(".json"))
      .map(([, text]) => JSON.parse(text).data.gladiator.name);
    expect([names.sort(), readdirSync(home)]).toEqual([["../x", "CON", "Ida", "ida"], ["arena"]]);
  });
});

describe("a save", () => {
  it("of version 1 goes on in the bout where it was left", async () => {
    const { stdout } = await homeWith({ "ida-1.json": "save-1-mid-bout.json" }).play([
      "Load Existing Character",
      "Ida",
    ]);
    expect(flat(stdout)).toMatch(
      /A bout was left unfinished.*Ida is under total defence.*Your move/,
    );
  });

  it.each([
    [
      "damaged",
      (text: string) => text.replace('"+5 greatsword"', '"+9 greatsword"'),
      /damaged at data\.gladiator\.gear/,
    ],
    ["newer", (text: string) => text.replace('"version": 1', '"version": 3'), /newer/],
  ])(
    "that is %s is reported and left alone, and its backup and the others load",
    async (_, spoil, report) => {
      const { folder, play, files } = homeWith({
        "mira-1.json.bak": "save-1-last-bout.json",
        "ida-1.json": "save-1-mid-bout.json",
      });
      const spoilt = spoil(files()["mira-1.json.bak"]!);
      writeFileSync(join(folder, "mira-1.json"), spoilt);
      const { stdout } = await play([
        "Load Existing Character",
        "mira-1 (cannot be read)",
        "Go on from the backup",
        "Exit to Main Menu",
        "Load Existing Character",
        "Ida",
      ]);
      expect(flat(stdout)).toMatch(report);
      expect(flat(stdout)).toMatch(/Mira, a level 19 dwarf fighter, is back.*Ida, a level 1/);
      expect(files()["mira-1.json"]).toBe(spoilt);
    },
  );

  it("is not written by the computer", async () => {
    const { command, files } = homeWith();
    expect([(await command("arena --seed 1")).status, files()]).toEqual([0, {}]);
  });

  it("travels in a recording, whose replay touches no save", async () => {
    const { command, play, files } = homeWith({ "ida-1.json": "save-1-mid-bout.json" });
    const played = await play(
      ["Load Existing Character", "Ida", "Attack", "Attack"],
      "--json --record game.json",
    );
    const before = files();
    expect(eventsIn((await command("replay game.json --json")).stdout)).toEqual(
      eventsIn(played.stdout),
    );
    expect(files()).toEqual(before);
  });
});

describe("a scenario file", () => {
  it("is printed with an example of what an empty gladiator may hold, which works", async () => {
    const example = /as in (\{.*\}).*\ngladiator: \{\}/.exec(
      (await run("scenarios arena career")).stdout,
    );
    const { gladiator } = FORMAT.schema.parse({ mode: "career", gladiator: parse(example![1]!) });
    expect(gladiator).toEqual({ class: "monk", race: "elf" });
  });

  it("spells out both builds of a duel", async () => {
    const { stdout } = await run([
      "arena",
      "--scenario",
      fixture("duel-1.yaml"),
      "--seed",
      "golden",
      "--plain",
    ]);
    expect(flat(stdout)).toContain(
      "Brak, level 5 half-orc fighter: 44 hit points, armour class 19, greataxe at +12 for 1d12+10.",
    );
    await expect(stdout.replace(/^Seed:[^]*/m, "")).toMatchFileSnapshot("../golden/duel.txt");
  });

  it("is not needed to pick the class and race of a tournament", async () => {
    const { stdout } = await run(
      "arena --seed golden --plain --set gladiator.class=Sorcerer --set gladiator.race=halfling",
    );
    expect(stdout).toContain("a level 1 halfling sorcerer, signs on.");
    await expect(stdout.replace(/^Seed:[^]*/m, "")).toMatchFileSnapshot("../golden/tournament.txt");
  });
});
