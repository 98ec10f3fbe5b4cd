import { spawn } from "node:child_process";
import { mkdirSync, mkdtempSync, symlinkSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";

// The command is built only for files named *.slow.test.ts.
export const PACKAGE = process.env.TEST_PACKAGE ?? "name-this-file-slow.test.ts";
export const MAIN = join(PACKAGE, "dist/main.js");

export const casePath = (name) => resolve(`test/fixtures/cases/${name}.yaml`);

/** An empty folder, but for these files. */
export function folderWith(files = {}) {
  const folder = mkdtempSync(join(process.env.TEST_SCRATCH, "case-"));
  for (const [name, content] of Object.entries(files)) writeFileSync(join(folder, name), content);
  return folder;
}

/** The same, where `import "blind-warrior"` works. */
export function projectWith(files = {}) {
  const folder = folderWith({ "package.json": '{ "type": "module" }', ...files });
  mkdirSync(join(folder, "node_modules"));
  symlinkSync(PACKAGE, join(folder, "node_modules/blind-warrior"), "junction");
  return folder;
}

/** A user's environment: nothing of npm's, of the test runner's, or of this terminal's. */
function usersEnv(extra = {}) {
  const unwanted =
    /^(npm_|VITEST|(NODE_ENV|INIT_CWD|CI|COLUMNS|ACCESSIBLE|FORCE_COLOR|NO_COLOR|PSModulePath)$)/;
  const kept = Object.entries(process.env).filter(([name]) => !unwanted.test(name));
  return { ...Object.fromEntries(kept), BLIND_WARRIOR_HOME: folderWith(), ...extra };
}

/** A running program, to be watched and typed at. */
export function launch(program, words, { cwd, env } = {}) {
  const child = spawn(program, words, { cwd, env: usersEnv(env) });
  const seen = { stdout: "", stderr: "" };
  for (const name of ["stdout", "stderr"]) {
    child[name].setEncoding("utf8").on("data", (text) => (seen[name] += text));
  }
  child.stdin.on("error", () => {});
  const done = new Promise((end) => child.on("close", (status) => end({ status, ...seen })));
  let read = 0;
  async function until(pattern, stream = "stdout") {
    while (!pattern.test(seen[stream].slice(read))) {
      const more = new Promise((next) => child[stream].once("data", () => next(false)));
      if (await Promise.race([more, done])) throw new Error(`No ${pattern} in:\n${seen[stream]}`);
    }
    read = seen[stream].length;
  }
  return { child, done, until, type: (text) => child.stdin.write(text) };
}

export const start = (words, options) => launch(process.execPath, [MAIN, ...words], options);

export function finish(running, input = "") {
  running.child.stdin.end(input);
  return running.done;
}

/** Runs the real command to its end. Text is split at spaces. */
export function run(words, options = {}) {
  const split = typeof words === "string" ? words.split(" ").filter(Boolean) : words;
  return finish(start(split, options), options.input);
}

export async function documentOf(words, options) {
  const { stdout, stderr } = await run([words.split?.(" ") ?? words, "--json"].flat(), options);
  if (!stdout) throw new Error(stderr);
  return JSON.parse(stdout);
}

export const eventsIn = (stdout) =>
  stdout
    .trimEnd()
    .split("\n")
    .map((line) => JSON.parse(line));
