import { copyFileSync, cpSync, mkdirSync, mkdtempSync, rmSync } from "node:fs";
import { join, resolve } from "node:path";
import { bundle } from "../../scripts/bundle.js";

/** Builds the command for the slow tests, unless they were pointed at an installed one. */
export default async function build() {
  if (process.env.TEST_PACKAGE) return;
  mkdirSync("node_modules/.cache", { recursive: true });
  const built = resolve(mkdtempSync("node_modules/.cache/blind-warrior-"));
  copyFileSync("package.json", join(built, "package.json"));
  cpSync("data", join(built, "data"), { recursive: true });
  await bundle(join(built, "dist"));
  process.env.TEST_PACKAGE = built;
  return () => rmSync(built, { recursive: true });
}
