import { copyFileSync, mkdirSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { bundle } from "../../.ci/bundle.js";

/** Builds the command for the tests that run it, unless they were pointed at an installed one. */
export default async function build() {
  const scratch = (process.env.TEST_SCRATCH = mkdtempSync(join(tmpdir(), "blind-warrior-")));
  mkdirSync("node_modules/.cache", { recursive: true });
  const built = resolve(mkdtempSync("node_modules/.cache/blind-warrior-"));
  if (!process.env.TEST_PACKAGE) {
    copyFileSync("package.json", join(built, "package.json"));
    await bundle(join(built, "dist"));
    process.env.TEST_PACKAGE = built;
  }
  return () => [scratch, built].forEach((folder) => rmSync(folder, { recursive: true }));
}
