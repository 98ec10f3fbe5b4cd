import { mkdirSync, symlinkSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { describe, expect, it } from "vitest";
import { check } from "../../src/index.js";
import { folderWith } from "../support/command.js";
import { SOLVED } from "./toy.js";

const checkFolder = (files) => check({ game: SOLVED, files: folderWith(files), runs: 300 });
const verdicts = ({ files }) => files.map(({ file, ok }) => [basename(file), ok]);

describe("check", () => {
  it("holds each file to its own expect, ends included", async () => {
    const found = await checkFolder({
      "a.yaml": "need: 11\nexpect: { win: 50%.., loss: ..50% }",
      "b.json": '{ "need": 12, "expect": { "win": "50..60%" } }',
      "c.yaml": "need: 3",
    });
    expect(verdicts(found)).toEqual([
      ["a.yaml", true],
      ["b.json", false],
      ["c.yaml", true],
    ]);
    expect(found.ok).toBe(false);
    expect(found.files[1]).toMatchObject({
      method: "exact",
      expectations: [{ name: "win", least: 0.5, most: 0.6, value: 0.45, ok: false }],
    });
  });

  it("plays for a mean that the solver does not give, the same way every time", async () => {
    const files = folderWith({ "a.yaml": "sides: 6\nexpect: { total: 3..4 }" });
    const again = () => check({ game: SOLVED, files, runs: 300 });
    expect(await again()).toMatchObject({ ok: true, files: [{ method: "simulated" }] });
    expect(await again()).toEqual(await again());
  });

  it.each([
    ["need: [", "line 1"],
    ["need: 0", "at least 1"],
    ["need: 3\nexpect: { vary: nede=1..2 }", "line 2"],
    ["need: 3\nexpect: { wim: 5%.. }", "line 2"],
    ["need: 3\nexpect: { mood: 1.. }", "holds names"],
  ])("gives %j an error, and goes on", async (text, cause) => {
    const { files } = await checkFolder({ "a.yaml": text, "b.yaml": "need: 3" });
    expect(files).toMatchObject([
      { ok: false, error: expect.stringContaining(cause) },
      { ok: true },
    ]);
  });

  it("looks into folders below, and names the files that it skips", async () => {
    const folder = folderWith({ "beasts.yaml": "- name: Rat", "package.json": '{ "name": "x" }' });
    mkdirSync(join(folder, "cave"));
    writeFileSync(join(folder, "cave/a.yml"), "need: 3");
    const found = await check({ game: SOLVED, files: folder });
    expect(verdicts(found)).toEqual([["a.yml", true]]);
    expect(found.skipped.map((file) => basename(file))).toEqual(["beasts.yaml", "package.json"]);
  });

  it.skipIf(process.platform === "win32")(
    "follows links, once, and fails a broken one",
    async () => {
      const folder = folderWith({ "a.yaml": "need: 3" });
      symlinkSync(
        folderWith({ "b.yaml": "need: 20\nexpect: { win: 50%.. }" }),
        join(folder, "far"),
      );
      symlinkSync(".", join(folder, "loop"));
      symlinkSync("nowhere", join(folder, "moved"));
      expect(verdicts(await check({ game: SOLVED, files: folder }))).toEqual([
        ["a.yaml", true],
        ["b.yaml", false],
        ["moved", false],
      ]);
    },
  );

  it("sorts numbered names as numbers", async () => {
    const found = await checkFolder({ "level-10.yaml": "need: 3", "level-2.yaml": "need: 3" });
    expect(verdicts(found).map(([name]) => name)).toEqual(["level-2.yaml", "level-10.yaml"]);
  });

  it("holds every value, or pair, that expect varies", async () => {
    const { files } = await checkFolder({
      "a.yaml": "expect: { vary: need=10..12, win: 50%.. }",
      "b.yaml": "expect: [{ vary: need=10..11 }, { vary: bonus=0..1 }, { win: 50..60% }]",
    });
    expect(files).toMatchObject([
      {
        ok: false,
        expectations: [{ ok: true }, { ok: true }, { at: "need=12", value: 0.45, ok: false }],
      },
      { ok: true, expectations: { length: 4 } },
    ]);
  });

  it("refuses a folder with nothing to check", async () => {
    await expect(checkFolder({ "notes.txt": "" })).rejects.toThrow(
      "holds no YAML or JSON scenario",
    );
  });
});
