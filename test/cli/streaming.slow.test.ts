import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { play } from "../../src/index.js";
import { eventsIn, finish, folderWith, launch, MAIN, run, start } from "../support/command.js";

const onPosix = describe.skipIf(process.platform === "win32");

/** A duel of about so many blows. */
const duel = (blows) => ({
  hero: { health: 1e9, damage: "1" },
  enemies: [{ name: "Wall", health: blows / 2, damage: "1" }],
});
const folderFor = (blows) => folderWith({ "duel.json": JSON.stringify(duel(blows)) });
const DUEL = "--scenario duel.json --seed 1";
const recordingIn = (cwd) => JSON.parse(readFileSync(join(cwd, "game.json"), "utf8"));

describe("a long game", () => {
  it("has each event once and in order, though a worker takes it over, and replays so", async () => {
    const cwd = folderFor(30_000);
    const events = await play({ scenario: duel(30_000), seed: 1 });
    const expected = events.map((event) => `${JSON.stringify(event)}\n`).join("");
    expect((await run(`${DUEL} --json --record game.json`, { cwd })).stdout === expected).toBe(
      true,
    );
    expect((await run("replay game.json --json", { cwd })).stdout === expected).toBe(true);
  });

  it("of 200,000 blows is played, recorded and replayed in a 32 MB heap", async () => {
    const cwd = folderFor(2e5);
    for (const words of [`${DUEL} --json --record game.json`, "replay game.json --quiet"]) {
      const running = launch(
        process.execPath,
        ["--max-old-space-size=32", MAIN, ...words.split(" ")],
        { cwd },
      );
      running.child.stdout.removeAllListeners("data").resume();
      expect(await finish(running)).toMatchObject({ status: 0, stderr: "" });
    }
    expect(recordingIn(cwd).outcome.ending).toBe("victory");
  });

  it("is recorded whole when its reader leaves early", async () => {
    const cwd = folderFor(30_000);
    const running = start(`${DUEL} --record game.json`.split(" "), { cwd });
    await running.until(/\w/);
    running.child.stdout.destroy();
    expect((await running.done).status).toBe(0);
    expect(recordingIn(cwd).outcome.ending).toBe("victory");
  });
});

onPosix("a watched game that is interrupted", () => {
  async function interrupted(words, cwd, signal = "SIGINT") {
    const running = start(`${words} --record game.json`.split(" "), { cwd });
    await running.until(/\w/);
    running.child.kill(signal);
    return running.done;
  }

  it.each([
    ["SIGINT", 130],
    ["SIGTERM", 143],
  ])("by %s prints its seed, and an ordinary one is recorded whole", async (signal, code) => {
    const cwd = folderWith();
    const { status, stdout } = await interrupted("--seed 7 --delay 60000", cwd, signal);
    expect([status, stdout]).toEqual([code, expect.stringMatching(/Seed: 7\..*\n.*--seed 7\n$/)]);
    expect((await run("replay game.json --json", { cwd })).stdout).toBe(
      (await run("--seed 7 --json")).stdout,
    );
  });

  it("in mid-play ends with quit, and is recorded as far as it went", async () => {
    const cwd = folderFor(2e6);
    const { status, stdout } = await interrupted(`${DUEL} --json`, cwd);
    expect([status, eventsIn(stdout)[0].type]).toEqual([130, "started"]);
    const replayed = (await run("replay game.json --json", { cwd })).stdout;
    expect(replayed.startsWith(stdout)).toBe(true);
    expect(eventsIn(replayed).at(-1)).toEqual({ type: "game-over", ending: "quit" });
  });

  it("ends though its reader takes nothing more", async () => {
    const running = start(DUEL.split(" "), { cwd: folderFor(2e6) });
    await running.until(/\w/);
    running.child.stdout.pause();
    running.child.kill("SIGTERM");
    expect(await new Promise((end) => running.child.on("exit", end))).toBe(143);
  });
});

onPosix("a named pipe as an output", () => {
  function withPipe() {
    const cwd = folderWith();
    execFileSync("mkfifo", ["pipe"], { cwd });
    return cwd;
  }

  it("is written once, whole", async () => {
    const cwd = withPipe();
    const [text, { status }] = await Promise.all([
      readFile(join(cwd, "pipe"), "utf8"),
      run("--seed 1 --record pipe", { cwd }),
    ]);
    expect([status, JSON.parse(text).seed]).toEqual([0, "1"]);
  });

  it("that nobody reads can be left with Ctrl-C", async () => {
    const running = start(["--record", "pipe"], { cwd: withPipe() });
    await running.until(/\w/);
    running.child.kill("SIGINT");
    expect(await running.done).toMatchObject({
      status: 130,
      stderr: expect.stringContaining("nothing is reading"),
    });
  });
});

describe("--ending", () => {
  it.each([
    ["battle", "victory"],
    ["trials", "happy"],
  ])(
    "shows simulate's example of %s: %s, and a command that shows it again",
    async (game, ending) => {
      const { endings } = JSON.parse(
        (await run(`simulate ${game} --seed 1 --runs 999 --json`)).stdout,
      );
      const found = `${game} --seed 1 --ending ${ending}`;
      const events = eventsIn((await run(`${found} --json`)).stdout);
      expect([events[0].run, events.at(-1).ending]).toEqual([endings[ending].exampleRun, ending]);
      const { stdout } = await run(found);
      expect((await run(/blind-warrior (.*)\n$/.exec(stdout)[1])).stdout).toBe(stdout);
    },
  );
});
