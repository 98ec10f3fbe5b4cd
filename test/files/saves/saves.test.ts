import fs from "node:fs";
import { join } from "node:path";
import lockfile from "proper-lockfile";
import { describe, expect, it, vi } from "vitest";
import { Refusal } from "../../../src/engine/refusal.js";
import { contents, fileNames, pathOf, saveZiska, scratch, useFreshHome } from "./home.js";
import { quest, ziska } from "./quest.js";

const VERSION_1 = fs.readFileSync(new URL("fixtures/version-1.json", import.meta.url), "utf8");

useFreshHome();

describe("a save", () => {
  it("is listed and opened as it was last written", () => {
    saveZiska();
    expect(quest().list()).toEqual([{ id: "ziska-1", data: ziska(2) }]);
    expect(quest().open("ziska-1").data).toEqual(ziska(2));
  });

  it("is versioned JSON", () => {
    quest().create("Ziska", ziska(7)).close();
    expect(contents()["ziska-1.json"]).toBe(VERSION_1);
  });

  it("of an earlier version still opens, under any file name", () => {
    saveZiska();
    fs.writeFileSync(pathOf("Ziska (copy).json"), VERSION_1);
    expect(quest(2).open("Ziska (copy)").data).toEqual(ziska(7));
  });

  it("opens after a Windows editor has had it", () => {
    saveZiska();
    fs.writeFileSync(pathOf("ziska-1.json"), `\uFEFF${VERSION_1.replaceAll("\n", "\r\n")}`);
    expect(quest().open("ziska-1").data).toEqual(ziska(7));
  });

  it("leaves only itself and its backup once closed", () => {
    saveZiska();
    expect(fileNames()).toEqual(["ziska-1.json", "ziska-1.json.bak"]);
  });

  it("cannot be written once closed", () => {
    const save = quest().create("Ziska", ziska(1));
    save.close();
    expect(() => save.write(ziska(2))).toThrow(Refusal);
  });
});

describe("the folder", () => {
  it("is not created by listing it", () => {
    expect(quest().list()).toEqual([]);
    expect(fs.readdirSync(scratch())).toEqual([]);
  });

  it.runIf(process.platform === "linux")("is the platform's own unless one is set", () => {
    vi.stubEnv("BLIND_WARRIOR_HOME", "");
    vi.stubEnv("XDG_DATA_HOME", scratch());
    saveZiska();
    expect(fs.readdirSync(join(scratch(), "blind-warrior", "quest"))).toContain("ziska-1.json");
  });

  it("may hold other things, which are neither listed nor removed", () => {
    saveZiska();
    const others = ["notes.txt", "._ziska-1.json", "ziska-1.json.2024", "ziska-1.json.my.lock"];
    for (const name of others) fs.writeFileSync(pathOf(name), "mine");
    quest().open("ziska-1").write(ziska(3));
    expect(quest().list()).toEqual([{ id: "ziska-1", data: ziska(3) }]);
    expect(fileNames()).toEqual(expect.arrayContaining(others));
  });
});

describe("a name", () => {
  it.each([
    ["../x", "x-1"],
    ["/etc/x", "etc-x-1"],
    ["C:\\x", "c-x-1"],
    ["CON", "con-1"],
    ["nul.txt", "nul-txt-1"],
    ["..", "save-1"],
    ["", "save-1"],
    ["a\0b\n", "a-b-1"],
    ["Jan Žižka", "jan-zizka-1"],
    ["武蔵", "save-1"],
    ["z".repeat(5000), `${"z".repeat(40)}-1`],
  ])("never escapes the folder, and is kept whole in the save (%#)", (name, id) => {
    quest().create(name, { name, wins: 0 }).close();
    expect(quest().list()).toEqual([{ id, data: { name, wins: 0 } }]);
    expect(fs.readdirSync(scratch(), { recursive: true })).toHaveLength(4);
  });

  it("that is taken, in any letter case, makes another save", () => {
    saveZiska();
    fs.writeFileSync(pathOf("ZISKA-2.json"), VERSION_1);
    quest().create("ZISKA", ziska(0));
    expect(quest().list()).toEqual([
      { id: "ziska-1", data: ziska(2) },
      { id: "ZISKA-2", data: ziska(7) },
      { id: "ziska-3", data: ziska(0) },
    ]);
  });

  it("is taken even when only a backup has it", () => {
    saveZiska();
    fs.rmSync(pathOf("ziska-1.json"));
    quest().create("Ziska", ziska(0));
    expect(quest().list()).toMatchObject([{ backup: ziska(1) }, { data: ziska(0) }]);
  });

  it("that another process saves under, just after we looked, is left to it", () => {
    saveZiska();
    const { lockSync } = lockfile;
    vi.spyOn(lockfile, "lockSync").mockImplementationOnce((file, options) => {
      fs.writeFileSync(pathOf("ziska-2.json"), VERSION_1);
      return lockSync(file, options);
    });
    quest().create("Ziska", ziska(0));
    expect(quest().list()).toMatchObject([2, 7, 0].map((wins) => ({ data: { wins } })));
  });
});

describe("an id", () => {
  it.each(["open", "recover"] as const)("from outside the listing does not %s", (action) => {
    saveZiska();
    for (const name of ["../x.json", "../x.json.bak"]) fs.writeFileSync(pathOf(name), VERSION_1);
    expect(() => quest()[action]("../x")).toThrow(`There is no save "../x" in ${pathOf()}.`);
  });
});

describe.skipIf(process.platform === "win32")("saving again", () => {
  it("keeps the file's mode, and a symbolic link to it", () => {
    saveZiska();
    const [link, real] = [pathOf("ziska-1.json"), join(scratch(), "elsewhere.json")];
    fs.renameSync(link, real);
    fs.symlinkSync(real, link);
    fs.chmodSync(real, 0o600);
    const save = quest().open("ziska-1");
    save.write(ziska(7));
    save.close();
    expect([fs.readlinkSync(link), fs.statSync(real).mode & 0o777]).toEqual([real, 0o600]);
    expect(JSON.parse(fs.readFileSync(real, "utf8")).data).toEqual(ziska(7));
  });
});
