import { execSync } from "node:child_process";
import { cpSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { finish, folderWith, launch, run } from "../support/command.js";

const NPM = parseInt(execSync("npm --version", { encoding: "utf8", stdio: "pipe" }));

function npmStart(words, { prefix = process.cwd(), ...options } = {}) {
  const typed = ["--prefix", prefix, "start", "-s", ...words.split(" ").filter(Boolean)];
  return finish(launch("npm", typed, options));
}

/** The built command, with the variables that npm 11 would give it. */
function afterNpm(words, settings, more = {}) {
  const variables = Object.entries(settings).map(([name, value]) => [`npm_config_${name}`, value]);
  const script = { npm_lifecycle_event: "start", npm_package_name: "blind-warrior" };
  return run(words, { env: { ...script, ...Object.fromEntries(variables), ...more } });
}

const played = { status: 0, stdout: expect.stringContaining("Game over"), stderr: "" };
const advised = (command) => ({
  status: 2,
  stdout: "",
  stderr: expect.stringContaining(`\n  ${command}\n`),
});

describe.skipIf(process.platform === "win32")("npm start", () => {
  it("is the same program, with paths from where the user stands", async () => {
    const cwd = folderWith({ "a.yaml": "hero: { health: 9, damage: 1d6 }\nenemies: []" });
    const words = "--scenario a.yaml --seed 7 --json";
    expect(await npmStart(`-- ${words}`, { cwd })).toEqual(await run(words, { cwd }));
  });

  it("has working workers", async () => {
    const words = "simulate --seed 7 --runs 2000 --workers 2 --json";
    const { stdout } = await npmStart(`-- ${words}`, { cwd: folderWith() });
    expect(stdout).toBe((await run(words)).stdout);
  });

  it("installs first in a fresh clone, even with ignore-scripts, and says if that fails", async () => {
    const prefix = folderWith();
    for (const name of ["package.json", "scripts"])
      cpSync(name, join(prefix, name), { recursive: true });
    // Without a lock file, `npm ci` fails before it downloads anything.
    const { status, stderr } = await npmStart("--ignore-scripts", { prefix });
    expect(status).toBe(2);
    expect(stderr).toMatch(/^Installing what[^]*\nThe install failed\..*\n$/);
  });

  describe("with a flag that npm keeps", () => {
    // From version 12, npm itself refuses a flag that it does not know.
    it.runIf(NPM < 12)("says what to type, under the real npm", async () => {
      expect(await npmStart("--seed 7")).toEqual(advised("npm start -- --seed 7"));
    });

    it.each([
      ["", { seed: "007" }, "--seed 007"],
      ["cards", { seed: "true" }, "--seed cards"],
      ["trials 7", { seed: "true", plain: "true" }, "trials --seed 7 --plain"],
      ["tune", { target: "victory=80%" }, "tune --target victory=80%"],
      ["", { set: "a=1\n\nb=2" }, "--set a=1 --set b=2"],
      ["odds --set a=1", { set: "b=2" }, "odds --set a=1 --set b=2"],
      ["7 market-day", { seed: "true", scenario: "true" }, "..."],
    ])("says what to type for %j and %j", async (words, settings, meant) => {
      expect(await afterNpm(words, settings)).toEqual(advised(`npm start -- ${meant}`));
    });

    it("quotes the -- that PowerShell would drop again", async () => {
      expect(await afterNpm("7", { seed: "true" }, { PSModulePath: "." })).toEqual(
        advised('npm start "--" --seed 7'),
      );
    });

    it("plays once the advice is followed, though the variable is still set", async () => {
      expect(await afterNpm("--seed 7", { seed: "7" })).toEqual(played);
    });

    it("plays, and warns of --json, which may be a setting", async () => {
      const stderr = expect.stringContaining("Warning: npm kept --json");
      expect(await afterNpm("", { json: "true" })).toEqual({ ...played, stderr });
    });
  });

  it("plays with settings that npm and node-gyp have too", async () => {
    const env = { npm_config_target: "20.1.0", npm_config_force: "true" };
    expect(await npmStart("", { env })).toEqual(played);
  });

  it.each(["-- --seed 1", "--seed 1"])("works as `pnpm start %s`", async (words) => {
    const stdout = expect.stringContaining("  pnpm start --seed 1\n");
    expect(await afterNpm(words, { user_agent: "pnpm/10.0.0" })).toEqual({ ...played, stdout });
  });
});
