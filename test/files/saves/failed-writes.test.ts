import fs from "node:fs";
import { join } from "node:path";
import lockfile from "proper-lockfile";
import { beforeEach, describe, expect, it, vi } from "vitest";
import { Refusal } from "../../../src/engine/refusal.js";
import { contents, fileNames, pathOf, saveZiska, scratch, useFreshHome } from "./home.js";
import { quest, ziska } from "./quest.js";

type Call = "openSync" | "writeSync" | "fsyncSync" | "renameSync";

function failure(code: string): never {
  throw Object.assign(new Error(code), { code });
}

function failOn(call: Call, nth: number, code: string): void {
  const real = fs[call] as (...args: unknown[]) => never;
  let calls = 0;
  const flaky = (...args: unknown[]): never => (++calls === nth ? failure(code) : real(...args));
  vi.spyOn(fs, call).mockImplementation(flaky);
}

useFreshHome();
beforeEach(saveZiska);

describe("a write that fails", () => {
  it.each<[Call, number, string, string]>([
    ["openSync", 1, "EACCES", "permission is denied"],
    ["openSync", 2, "EROFS", "the disk is read-only"],
    ["writeSync", 1, "ENOSPC", "the disk is full"],
    ["writeSync", 2, "ENOSPC", "the disk is full"],
    ["fsyncSync", 1, "EDQUOT", "the disk quota is used up"],
    ["fsyncSync", 2, "EIO", "the disk reported a fault"],
    ["renameSync", 1, "EPERM", "permission is denied"],
    ["renameSync", 3, "ENOSPC", "the disk is full"],
  ])("at %s number %i with %s is reported, and changes no file", (call, nth, code, cause) => {
    const [before, save] = [contents(), quest().open("ziska-1")];
    failOn(call, nth, code);
    const message = `keeps its last good save, and cannot take this one: ${cause}.`;
    expect(() => save.write(ziska(3))).toThrow(new Refusal(`${pathOf("ziska-1.json")} ${message}`));
    expect(contents()).toEqual(before);
  });

  it("silently, with only a part on the disk, is reported too", () => {
    const [before, save, write] = [contents(), quest().open("ziska-1"), fs.writeSync];
    vi.spyOn(fs, "writeSync").mockImplementation((file, text) => write(file, text.slice(0, 20)));
    expect(() => save.write(ziska(3))).toThrow("the disk is full");
    expect(contents()).toEqual(before);
  });

  it("at the very last step keeps the last good save, and can be tried again", () => {
    const save = quest().open("ziska-1");
    failOn("renameSync", 4, "EIO");
    expect(() => save.write(ziska(3))).toThrow(Refusal);
    expect(quest().list()).toMatchObject([{ data: ziska(2) }]);
    save.write(ziska(3));
    expect(quest().list()).toMatchObject([{ data: ziska(3) }]);
  });

  it.each([ziska(-1), { name: "z".repeat(2 ** 23), wins: 0 }])(
    "because it would not load again changes no file (%#)",
    (hero) => {
      const before = contents();
      expect(() => quest().open("ziska-1").write(hero)).toThrow("What was to be saved in");
      expect(contents()).toEqual(before);
    },
  );

  it("leaves nothing of a new save", () => {
    failOn("writeSync", 2, "ENOSPC");
    expect(() => quest().create("Zoe", ziska(0))).toThrow("cannot be saved: the disk is full.");
    expect(fileNames()).toEqual(["ziska-1.json", "ziska-1.json.bak"]);
  });
});

describe("a folder that cannot be written", () => {
  it("is reported before any progress is made, and still lists", () => {
    vi.spyOn(lockfile, "lockSync").mockImplementation(() => failure("EACCES"));
    expect(() => quest().open("ziska-1")).toThrow("cannot be written: permission is denied.");
    expect(quest().list()).toHaveLength(1);
  });

  it("because a file is in its way is reported", () => {
    fs.writeFileSync(join(scratch(), "file"), "");
    vi.stubEnv("BLIND_WARRIOR_HOME", join(scratch(), "file"));
    expect(() => saveZiska()).toThrow("a file is in the way of its folder");
  });
});
