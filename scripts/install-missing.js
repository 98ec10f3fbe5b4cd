// Lets `npm start`, `npm test` and an install from a git URL work on a fresh clone.
import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";

const root = new URL("..", import.meta.url);
const { dependencies, devDependencies } = JSON.parse(readFileSync(new URL("package.json", root)));
const isMissing = (name) => !existsSync(new URL(`node_modules/${name}/package.json`, root));

if (Object.keys({ ...dependencies, ...devDependencies }).some(isMissing)) {
  console.error("Installing what Blind Warrior needs. This happens once.");
  // `npm install -g git+...` hands its global flag on, and `npm pack --dry-run` its dry run.
  const flags = ["--include=dev", "--ignore-scripts", "--global=false", "--dry-run=false"];
  const quiet = ["--no-audit", "--no-fund", "--loglevel=error"];
  const command = ["npm", "ci", ...flags, ...quiet].join(" ");
  const { status } = spawnSync(command, { cwd: root, shell: true, stdio: ["ignore", 2, 2] });
  process.exitCode = status ?? 1;
}
