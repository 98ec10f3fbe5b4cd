import fs from "node:fs";
import fc from "fast-check";
import { beforeEach, describe, expect, it } from "vitest";
import { contents, fileNames, pathOf, saveZiska, useFreshHome } from "./home.js";
import { quest, ziska } from "./quest.js";

const main = (): string => pathOf("ziska-1.json");
const good = (): string => fs.readFileSync(main(), "utf8");

const DAMAGE: [string, () => string | Buffer, string][] = [
  ["empty", () => "", "is damaged: line 1: is not valid JSON: value expected."],
  [
    "cut short",
    () => good().slice(0, 40),
    "is damaged: line 3: is not valid JSON: unexpected end of string.",
  ],
  ["mistyped", () => good().replace(": 2", ": x"), "line 7: is not valid JSON"],
  ["followed by more", () => `${good()}}`, "line 10: is not valid JSON: end of file expected"],
  ["not text", () => Buffer.from([0xff, 0xfe, 0]), "is damaged: it is not UTF-8 text."],
  ["nested without end", () => "[".repeat(50_000), "line 1: is nested past the limit"],
  ["not a save", () => "[]", "is damaged at the top level: "],
  ["another game's", () => good().replace("quest", "chess"), "is damaged at game: "],
  ["against the schema", () => good().replace(": 2", ": -2"), "is damaged at data.wins: "],
  ["oversized", () => good() + " ".repeat(2 ** 23), "is too large: a save is at most 8 MB."],
  ["newer", () => good().replace(": 1", ": 9"), "it is version 9, and this release reads up to 1"],
];

useFreshHome();
beforeEach(saveZiska);

describe.each(DAMAGE)("a file that is %s", (_, damaged, cause) => {
  beforeEach(() => fs.writeFileSync(main(), damaged()));

  it("is reported with its backup, while the others still list", () => {
    quest().create("Zoe", ziska(5));
    expect(quest().list()).toEqual([
      { id: "ziska-1", problem: expect.stringContaining(cause), backup: ziska(1) },
      { id: "zoe-1", data: ziska(5) },
    ]);
  });

  it("does not open, and is left as it is when its backup goes on as a new save", () => {
    const before = contents();
    expect(() => quest().open("ziska-1")).toThrow(main());
    expect(fileNames()).toEqual(Object.keys(before));
    quest().recover("ziska-1").close();
    expect(contents()).toMatchObject(before);
    expect(quest().open("ziska-2").data).toEqual(ziska(1));
  });
});

describe("a backup", () => {
  it("whose file is missing is offered, and takes its place", () => {
    fs.rmSync(main());
    const problem = `${main()} cannot be read: there is no such file or folder.`;
    expect(quest().list()).toEqual([{ id: "ziska-1", problem, backup: ziska(1) }]);
    quest().recover("ziska-1");
    expect(quest().list()).toEqual([{ id: "ziska-1", data: ziska(1) }]);
  });

  it("is there from the first save on", () => {
    quest().create("Zoe", ziska(5)).close();
    fs.writeFileSync(pathOf("zoe-1.json"), "");
    expect(quest().recover("zoe-1").data).toEqual(ziska(5));
  });

  it("is never replaced by a file that was damaged while open", () => {
    const save = quest().open("ziska-1");
    fs.writeFileSync(main(), "{");
    save.write(ziska(3));
    expect(JSON.parse(contents()["ziska-1.json.bak"]!).data).toEqual(ziska(2));
  });

  it("that is damaged too is not offered", () => {
    for (const name of fileNames()) fs.writeFileSync(pathOf(name), "");
    expect(quest().list()).toEqual([{ id: "ziska-1", problem: expect.any(String) }]);
    expect(() => quest().recover("ziska-1")).toThrow("ziska-1.json.bak is damaged");
  });
});

describe("the reader", () => {
  it("reports a folder in the place of a file", () => {
    fs.mkdirSync(pathOf("zoe-1.json"));
    expect(quest().list()[1]).toMatchObject({ problem: expect.stringContaining("not a file") });
  });

  it("gives a hero or a clear problem for any bytes", () => {
    const whole = Buffer.from(good());
    const spliced = fc
      .tuple(fc.nat(whole.length), fc.nat(8), fc.uint8Array({ maxLength: 4 }))
      .map(([at, cut, put]) =>
        Buffer.concat([whole.subarray(0, at), put, whole.subarray(at + cut)]),
      );
    const swapped = fc
      .tuple(fc.constantFrom("format", "game", "version", "data"), fc.jsonValue())
      .map(([key, value]) => JSON.stringify({ ...JSON.parse(String(whole)), [key]: value }));
    const hero = { id: "ziska-1", data: { name: expect.any(String), wins: expect.any(Number) } };
    const problem = expect.stringMatching(/ziska-1\.json (is damaged|was saved by a newer)/);
    const isClear = (bytes: string | Uint8Array): void => {
      fs.writeFileSync(main(), bytes);
      expect(quest().list()[0]).toBeOneOf([hero, { id: "ziska-1", problem, backup: ziska(1) }]);
    };
    const anyBytes = fc.oneof(spliced, swapped, fc.json(), fc.uint8Array());
    fc.assert(fc.property(anyBytes, isClear), { seed: 1, numRuns: 300 });
  });
});
