import fs from "node:fs";
import { join } from "node:path";
import { describe, expect, it, vi } from "vitest";
import { checkOutputs, writeOutput } from "../../../src/cli/outputs.js";
import { readEntryList } from "../../../src/files/scenario/lists/entry-list.js";
import { folderWith } from "../../support/command.js";

const onPosix = describe.skipIf(process.platform === "win32");
const check = async (flags, inputs = []) => checkOutputs(flags, inputs);

function place(files) {
  const folder = folderWith(files);
  return (name = "") => join(folder, name);
}

describe("an output never replaces, even with --force,", () => {
  it("a bestiary that the command has read, however odd its columns", async () => {
    const path = place({ "a.csv": "Navn,Liv\nOrk,15\n" })("a.csv");
    await check({ csv: path, force: true });
    readEntryList(path, () => true);
    await expect(writeOutput(path, "results")).rejects.toThrow("already uses");
  });

  it("an input, or another output", async () => {
    const at = place({ "in.txt": "" });
    await expect(check({ csv: at("in.txt"), force: true }, [at("in.txt")])).rejects.toThrow(
      "already uses",
    );
    await expect(check({ csv: at("new"), html: at("new") })).rejects.toThrow("already uses");
    expect(fs.readdirSync(at())).toEqual(["in.txt"]);
  });
});

describe("an output replaces", () => {
  const recording = (name) => fs.readFileSync(`test/fixtures/recordings/${name}.json`, "utf8");
  const watched = recording("version-1-battle");

  it.each([
    ["an empty file", ""],
    ["a recording of the computer's game", watched],
  ])("%s", async (_, a) => {
    await expect(check({ record: place({ a })("a") })).resolves.toBeUndefined();
  });

  it.each([
    ["a table with lows and highs", "\uFEFFname,low,high,runs\r\nAda,1,2,3\r\n", "is not a result"],
    ["a module", "export default {};", "is not a result"],
    ["a page", '<!doctype html>\n<html lang="en">\n<head>\n', "is not a result"],
    ["a binary file", Buffer.from([1, 2, 0, 3]), "is not a result"],
    ["a save", fs.readFileSync("test/files/saves/fixtures/version-1.json"), "is not a result"],
    ["answers that may be a person's", recording("version-1-cards"), "holds a person's"],
    ["a person's game", watched.replace('"run":', '"played":true,"run":'), "holds a person's"],
  ])("%s only with --force", async (_, a, cause) => {
    const path = place({ a })("a");
    await expect(check({ csv: path })).rejects.toThrow(`${path}: ${cause}`);
    await expect(check({ csv: path, force: true })).resolves.toBeUndefined();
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
