import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { casePath, eventsIn, folderWith, run } from "../support/command.js";

const FIXTURES = "test/fixtures/recordings";
const fixture = (name) => readFileSync(join(FIXTURES, name), "utf8");

describe("a recording", () => {
  it.each([
    ["battle"],
    ["cards --scenario zombie"],
    ["trials --play", "Jan\nswift\n"],
    ["traitor --play --timed", "1\n2\n1\n"],
  ])("of `%s` replays the same events", async (game, input) => {
    const cwd = folderWith();
    const { stdout } = await run(`${game} --seed r --run 4 --json --record game.json`, {
      cwd,
      input,
    });
    expect(await run("replay game.json --json", { cwd })).toEqual({
      status: 0,
      stdout,
      stderr: "",
    });
  });

  it("needs nothing but itself, and is told in the same words", async () => {
    const cwd = folderWith({ "a.yaml": readFileSync(casePath("street")) });
    const { stdout } = await run("--scenario a.yaml --seed 3 --record game.json", { cwd });
    rmSync(join(cwd, "a.yaml"));
    const story = (text) => text.split("Seed:")[0];
    expect(story((await run("replay game.json", { cwd })).stdout)).toBe(story(stdout));
  });

  it("is shown as it was, with a warning, where the rules disagree", async () => {
    const cwd = folderWith();
    const { stdout } = await run("--seed 3 --json --record game.json", { cwd });
    const file = JSON.parse(readFileSync(join(cwd, "game.json"), "utf8"));
    writeFileSync(join(cwd, "game.json"), JSON.stringify({ ...file, run: 1 }));
    const stderr = expect.stringMatching(/^Warning: game\.json: .*as it was recorded\.\n$/);
    expect(await run("replay game.json --json", { cwd })).toEqual({ status: 0, stdout, stderr });
  });

  it("that cannot be written is refused before the game", async () => {
    expect(await run("--record no/such/game.json", { cwd: folderWith() })).toMatchObject({
      status: 2,
      stdout: "",
    });
  });

  it.each(readdirSync(FIXTURES).filter((name) => !name.includes("old-default")))(
    "from a release still opens, and its seed tells the same story: %s",
    async (name) => {
      const { version, game, seed, outcome, scenario } = JSON.parse(fixture(name));
      const edition = game === "arena" && version === 1 ? { edition: 1 } : {};
      const { stdout } = await run(["replay", join(FIXTURES, name), "--json"]);
      expect(eventsIn(stdout).at(-1)).toMatchObject(outcome);
      const cwd = folderWith({ "scenario.json": JSON.stringify({ ...scenario, ...edition }) });
      const again = await run([game, "--scenario", "scenario.json", "--seed", seed, "--json"], {
        cwd,
      });
      // Events may gain fields. This duel has a potion, whose rule the second edition corrects.
      if (name === "version-2-arena-duel.json") expect(again.stdout).not.toBe(stdout);
      else expect(eventsIn(again.stdout)).toMatchObject(eventsIn(stdout));
    },
  );
});

describe("replay refuses a file", () => {
  const good = () => JSON.parse(fixture("version-1-traitor.json"));
  const changed = (change) => JSON.stringify({ ...good(), ...change });

  it.each([
    ["cut short", () => changed({}).slice(0, 200), "is damaged"],
    ["that is something else", () => "[]", "is not a recording"],
    ["that holds no events, under other rules", () => changed({ answers: [] }), "another ending"],
  ])("%s", async (_, text, cause) => {
    const { status, stdout, stderr } = await run("replay game.json", {
      cwd: folderWith({ "game.json": text() }),
    });
    expect([status, stdout, stderr]).toEqual([2, "", expect.stringContaining(cause)]);
    expect(stderr).toMatch(/^game\.json: /);
  });

  it("that names code to load, and does not load it", async () => {
    const module = 'import fs from "node:fs"; fs.writeFileSync("loaded", "");';
    const cwd = folderWith({ "game.json": changed({ game: "./trap.mjs" }), "trap.mjs": module });
    expect((await run("replay game.json", { cwd })).stderr).toContain("not built in");
    expect(existsSync(join(cwd, "loaded"))).toBe(false);
  });
});

describe("--odds", () => {
  const module = `
    const book = (odds) => ({
      name: "sure",
      scenarios: { only: { about: "One.", scenario: {} } },
      prepare: () => ({
        endings: ["won"],
        measures: [],
        play: (_, emit) => (odds && emit({ type: "odds", victory: 1 }), { ending: "won" }),
      }),
      withOdds: async () => book(true),
    });
    export default book(false);`;

  it("is recorded, so that the replay agrees with its events", async () => {
    const cwd = folderWith({ "sure.mjs": module });
    const { stdout } = await run("sure.mjs --odds --json --record game.json", { cwd });
    expect(eventsIn(stdout)[1]).toEqual({ type: "odds", victory: 1 });
    const replayed = await run("replay game.json sure.mjs --json", { cwd });
    expect(replayed).toEqual({ status: 0, stdout, stderr: "" });
  });

  it("is refused for a game that has none", async () => {
    const stderr = "--odds: the game trials has no exact odds.\n";
    expect(await run("trials --odds")).toEqual({ status: 2, stdout: "", stderr });
  });
});
