// Lets a fresh clone work with no step before it. Like node-support.js, it runs on any Node.
import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { objectionTo } from "./node-support.js";

const root = new URL("..", import.meta.url);
const manifest = JSON.parse(readFileSync(new URL("package.json", root)));

function isInstalled() {
  const names = Object.keys({ ...manifest.dependencies, ...manifest.devDependencies });
  return names.every((name) => existsSync(new URL(`node_modules/${name}/package.json`, root)));
}

function install() {
  console.error("Installing what Blind Warrior needs. This happens once.");
  // `npm install -g git+...` hands its global flag on, and `npm pack --dry-run` its dry run.
  const flags = ["--include=dev", "--ignore-scripts", "--global=false", "--dry-run=false"];
  const quiet = ["--no-audit", "--no-fund", "--loglevel=error", "--json=false"];
  const command = ["npm", "ci", ...flags, ...quiet].join(" ");
  const { status } = spawnSync(command, { cwd: root, shell: true, stdio: ["ignore", 2, 2] });
  if (status !== 0) stop("The install failed. Mend the cause that npm gives above, and try again.");
}

function stop(message) {
  console.error(message);
  process.exit(2);
}

const objection = objectionTo(process.versions.node, manifest.engines.node);
if (objection) stop(objection);
if (!isInstalled()) install();
