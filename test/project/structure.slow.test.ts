import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { describe, expect, it } from "vitest";
import { finish, folderWith, launch } from "../support/command.js";

const { scripts } = JSON.parse(readFileSync("package.json", "utf8"));

/** Runs one of the package's own scripts on a `src/` of two files. */
function check(script, a, b) {
  const cwd = folderWith();
  mkdirSync(join(cwd, "src"));
  writeFileSync(join(cwd, "src/a.ts"), a);
  writeFileSync(join(cwd, "src/b.ts"), b);
  const command = scripts[script].replace("scripts/", `"${resolve("scripts")}"/`);
  const env = { PATH: `${resolve("node_modules/.bin")}:${process.env.PATH}` };
  return finish(launch("sh", ["-c", command], { cwd, env }));
}

describe.skipIf(process.platform === "win32")("the structure of src/", () => {
  it.each([
    ["a static import", 'import "./a.js";'],
    ["a dynamic import", 'await import("./a.js");'],
    ["a type-only import", 'import type { A } from "./a.js";'],
    ["an import inside a type", 'export type B = import("./a.js").A;'],
  ])("has no cycle through %s", async (_, back) => {
    expect(await check("lint:cycles", 'import "./b.js"; export type A = 1;', back)).toMatchObject({
      status: 1,
      stdout: expect.stringMatching(/cycle: src\/a.ts →\s+src\/b.ts/),
    });
  });

  it("may import one way", async () => {
    expect((await check("lint:cycles", 'import "./b.js";', "")).status).toBe(0);
  });
});
