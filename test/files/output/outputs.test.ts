import fs from "node:fs";
import { join } from "node:path";
import { describe, expect, it, vi } from "vitest";
import { checkOutputs, writeOutput } from "../../../src/cli/outputs.js";
import { readEntryList } from "../../../src/files/scenario/lists/entry-list.js";
import { folderWith } from "../../support/command.js";
import { diceGame } from "../../support/dice-game.js";

const onPosix = describe.skipIf(process.platform === "win32");
const check = (flags, inputs = []) => checkOutputs(diceGame(), flags, inputs);

function place(files) {
  const folder = folderWith(files);
  return (name = "") => join(folder, name);
}

describe("an output never replaces", () => {
  it.each([
    ["a table that needs a --set", "a.csv", "side,name,health\nenemy,Guard,11\n"],
    ["a table with typos", "a.csv", "sied;nmae;helth;damge\nhero;Z;x;1d"],
    ["a table under a title", "a.csv", "My monsters\n\nMonster,Max HP,CR\nOrc,15,1\n"],
    ["a table without a header", "a.csv", "hero,Ziska,100,3d8\n"],
    ["a table with a column of chances", "a.csv", "name,hp,chance\nOrc,15,10%\n"],
    ["a Markdown table", "a.md", "| Name | AC | Hit Points |\n|--|--|--|\n| Orc | 13 | 15 |\n"],
    ["a table in UTF-16", "a.txt", Buffer.from("\uFEFFside\tname\thealth\n", "utf16le")],
    ["a scenario with a syntax error", "a.txt", "hero: {name: Z, health: 5\nenemies: [\n"],
    ["a scenario with a misspelt key", "a.json", '{"enemys": []}'],
    ["a scenario in JSON with comments", "a.json", '// mine\n{"party": [],}'],
    ["a scenario of another game", "a.json", '{"countdown": 30}'],
    ["a scenario of this module", "a.json", '{"rolls": "many"}'],
    ["a scenario of an unknown game", "a.yaml", "rows: 60\n"],
    ["a bestiary in YAML", "a.txt", "- { name: Orc, health: 15 }\n"],
    ["a bestiary by name", "a.json", '{"Orc": {"health": 15}}'],
    [
      "a long bestiary in JSON",
      "a.json",
      JSON.stringify(Array(900).fill({ index: "orc", hit_points: 15 })),
    ],
    ["a save", "a.json", fs.readFileSync("test/files/saves/fixtures/version-1.json")],
  ])("%s", async (_, name, content) => {
    const path = place({ [name]: content })(name);
    await expect(check({ csv: path })).rejects.toThrow(`${path}: looks like a `);
  });

  it("a bestiary that the command has read, however odd its columns", async () => {
    const path = place({ "a.csv": "Navn,Liv\nOrk,15\n" })("a.csv");
    await check({ csv: path });
    readEntryList(path, () => true);
    await expect(writeOutput(path, "results")).rejects.toThrow("already uses");
  });

  it("an input, or another output", async () => {
    const at = place({ "in.txt": "" });
    await expect(check({ csv: at("in.txt") }, [at("in.txt")])).rejects.toThrow("already uses");
    await expect(check({ csv: at("new"), html: at("new") })).rejects.toThrow("already uses");
    expect(fs.readdirSync(at())).toEqual(["in.txt"]);
  });
});

describe("an output may replace", () => {
  it.each([
    ["an empty file", "a.yaml", ""],
    ["notes", "a.txt", "Note: the hero, as ever, has too much health.\n"],
    ["a table of something else", "a.csv", "name,count,price\nbread,2,3\n"],
    ["a table of results", "a.csv", "hero.health,ending,rate,low,high\n5,victory,0,0,0\n"],
    ["a grid of results", "a.csv", "health,damage,won,won low,won high\n5,1,0,0,0\n"],
    ["a page", "a.html", "<!doctype html>\nside,name,health\n"],
    ["a recording", "a.yaml", fs.readFileSync("test/fixtures/recordings/version-1-battle.json")],
    ["a document of results", "a.json", '{"endings": {}, "fighters": []}'],
    ["a game's events", "a.json", '{"type":"started","game":"battle","seed":"1","run":0}\n'],
    ["other JSON", "a.json", '{"name": "thing", "version": 1}'],
    ["a binary file", "a.csv", Buffer.from([1, 2, 0, 3])],
  ])("%s", async (_, name, content) => {
    await expect(check({ csv: place({ [name]: content })(name) })).resolves.toBeUndefined();
  });
});

onPosix("an output through a symbolic link", () => {
  it("is one file with its other name, also before it exists", async () => {
    const at = place();
    fs.symlinkSync(".", at("here"));
    await expect(check({ csv: at("new"), html: at("here/new") })).rejects.toThrow("already uses");
  });

  it("keeps the link, and the file's mode", async () => {
    const at = place({ real: "old" });
    fs.chmodSync(at("real"), 0o640);
    fs.symlinkSync("real", at("link"));
    await writeOutput(at("link"), "new");
    expect([fs.readlinkSync(at("link")), fs.readFileSync(at("real"), "utf8")]).toEqual([
      "real",
      "new",
    ]);
    expect(fs.statSync(at("real")).mode & 0o777).toBe(0o640);
  });

  it("creates the file that the link leads to", async () => {
    const at = place();
    fs.symlinkSync("later", at("link"));
    await check({ csv: at("link") });
    await writeOutput(at("link"), "new");
    expect(fs.readFileSync(at("later"), "utf8")).toBe("new");
  });

  it.each([
    ["no/folder", /because it links to .*no\/folder: there is no such file or folder/],
    ["link", /its links form a loop/],
  ])("says what is wrong with a link to %s", async (target, cause) => {
    const at = place();
    fs.symlinkSync(target, at("link"));
    await expect(check({ csv: at("link") })).rejects.toThrow(cause);
  });
});

describe("an output on a full disk", () => {
  it("leaves the last good file, and nothing else", async () => {
    const [at, write] = [place({ out: "good" }), fs.writeSync];
    vi.spyOn(fs, "writeSync").mockImplementation((file, text) => write(file, text.slice(0, 2)));
    await expect(writeOutput(at("out"), "better")).rejects.toThrow("the disk is full");
    expect([fs.readdirSync(at()), fs.readFileSync(at("out"), "utf8")]).toEqual([["out"], "good"]);
  });
});
