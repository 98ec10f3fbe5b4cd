import { spawnSync } from "node:child_process";
import { rmSync } from "node:fs";
import { createRequire } from "node:module";
import { bundle } from "./bundle.js";

rmSync("dist", { recursive: true, force: true });
await bundle("dist");

// The type declarations.
const tsc = createRequire(import.meta.url).resolve("typescript/bin/tsc");
process.exitCode = spawnSync(process.execPath, [tsc], { stdio: ["ignore", 2, 2] }).status ?? 1;
