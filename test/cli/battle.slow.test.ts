import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { documentOf, eventsIn, folderWith, run, start } from "../support/command.js";

const SEEDS = { victory: "3", "hero-dead": "6", "innocent-killed": "1" };
const ESCAPE = "\x1B";

describe("the battle, as a process", () => {
  it.each(Object.entries(SEEDS))("tells %s as it always has", async (ending, seed) => {
    expect(eventsIn((await run(`--seed ${seed} --json`)).stdout).at(-1).ending).toBe(ending);
    const { stdout, stderr, status } = await run(`--seed ${seed}`);
    expect([status, stderr]).toEqual([0, ""]);
    await expect(stdout).toMatchFileSnapshot(`golden/${ending}.txt`);
  });

  it("plays with no arguments, and prints a fresh seed that shows the same bytes again", async () => {
    const [first, other] = await Promise.all([run(""), run("")]);
    const [, seed] = /^Seed: (\w+)\./m.exec(first.stdout);
    expect((await run(`--seed ${seed}`)).stdout).toBe(first.stdout);
    expect(other.stdout).not.toContain(seed);
  });

  it("keeps a seed as text, and puts only events on standard output with --json", async () => {
    const events = eventsIn((await run("battle --seed 007 --run 2 --json --quiet")).stdout);
    expect(events[0]).toEqual({ type: "started", game: "battle", seed: "007", run: 2 });
    expect(events.map(({ type }) => type)).toContain("blow");
  });

  it("drops the blows with --quiet, and keeps whom he fought, who won and his health", async () => {
    const { stdout } = await run(`--seed ${SEEDS.victory} --quiet`);
    expect(stdout).not.toMatch(/ -\d+ █/);
    expect(stdout.match(/^Fight \d\nZiska beats \w+\. +Ziska [█░]{10} +\d+$/gm)).toHaveLength(5);
  });

  it("offers a victory only after a lost default game", async () => {
    const games = [
      `--seed ${SEEDS["hero-dead"]}`,
      `--seed ${SEEDS.victory}`,
      "--scenario last-stand --set hero.health=2",
    ];
    const told = await Promise.all(games.map((words) => run(words)));
    expect(told.map(({ stdout }) => stdout.includes("--ending victory"))).toEqual([
      true,
      false,
      false,
    ]);
  });

  it("tells a party's day as it always has, for a screen reader", async () => {
    const { stdout } = await run("--scenario wagon-fort --seed 2 --plain");
    await expect(stdout).toMatchFileSnapshot("golden/wagon-fort.txt");
  });

  it("gives the odds with --odds, and again in a replay of that game", async () => {
    const cwd = folderWith({});
    const shown = await run(`--seed ${SEEDS.victory} --odds --record game.json`, { cwd });
    const replayed = await run("replay game.json", { cwd });
    const [first, again] = [shown, replayed].map(({ stdout }) => stdout.match(/^Chance of .*/gm));
    expect(first).toHaveLength(5);
    expect(again).toEqual(first);
  });

  it("fits 60 columns", async () => {
    const { stdout } = await run(`--seed ${SEEDS.victory}`, { env: { COLUMNS: "60" } });
    expect(Math.max(...stdout.split("\n").map((line) => line.length))).toBe(60);
  });

  it("is words and numbers alone with --plain or ACCESSIBLE=1", async () => {
    const env = { FORCE_COLOR: "1" };
    const { stdout } = await run("--seed 7 --plain", { env });
    expect(stdout).toMatch(/^[\w\s.,:;'"!?%()-]+$/);
    expect((await run("--seed 7", { env: { ...env, ACCESSIBLE: "1" } })).stdout).toBe(stdout);
  });

  it("has colour where colour is wanted, and none under NO_COLOR", async () => {
    expect((await run("", { env: { FORCE_COLOR: "1" } })).stdout).toContain(ESCAPE);
    expect((await run("", { env: { FORCE_COLOR: "1", NO_COLOR: "1" } })).stdout).not.toContain(
      ESCAPE,
    );
  });

  it.each(["", "--plain", "--json", "--set hero.helth=1"])(
    "lets no control character through (%s)",
    async (more) => {
      const name = "Evil\x1B[2J\x07\x9B\u202E";
      const { stdout, stderr } = await run([
        "--set",
        `hero.name=${name}`,
        "--seed",
        name,
        ...more.replace("helth", name).split(" ").filter(Boolean),
      ]);
      expect(stdout + stderr).toContain("Evil");
      expect([..."\x1B\x07\x9B\u202E"].filter((mark) => (stdout + stderr).includes(mark))).toEqual(
        [],
      );
    },
  );

  it("ends quietly when its reader has had enough", async () => {
    const running = start(["--delay", "60000"]);
    running.child.stdout.destroy();
    expect(await running.done).toMatchObject({ status: 0, stderr: "" });
  });

  it("ends quietly on Ctrl-C, with status 130", async () => {
    const running = start(["--delay", "60000"]);
    await running.until(/Breakfast/);
    running.child.kill("SIGINT");
    expect(await running.done).toEqual({
      status: 130,
      stdout: expect.stringMatching(/^Breakfast at Queen Sophia's\nSeed: /),
      stderr: "",
    });
  });
});

describe("the command", () => {
  it("has help that leads with the battle and gives examples", async () => {
    const { status, stdout } = await run("--help");
    expect([status, stdout]).toEqual([
      0,
      expect.stringMatching(/Ziska.*Examples:\n {2}blind-warrior\n/s),
    ]);
  });

  it("tells its version", async () => {
    expect((await run("--version")).stdout.trim()).toBe(
      JSON.parse(readFileSync("package.json", "utf8")).version,
    );
  });

  it("lists scenarios, and prints one that plays the same game", async () => {
    expect((await documentOf("scenarios battle")).scenarios.map(({ name }) => name)).toEqual([
      "breakfast",
      "market-day",
      "last-stand",
      "wagon-fort",
    ]);
    const cwd = folderWith({ "mine.yaml": (await run("scenarios market-day")).stdout });
    const [mine, ours] = ["mine.yaml", "market-day"].map((name) =>
      run(`--scenario ${name} --seed 1 --json`, { cwd }),
    );
    expect(await mine).toEqual(await ours);
  });

  it.each([
    ["batle", "did you mean battle?"],
    ["simulat", "did you mean simulate?"],
    ["street.yaml", "goes after --scenario"],
    ["market-day", "goes after --scenario"],
    ["--seed --plain", "--seed needs a value"],
    ["sweep --vary hero.health=1,000,2,000", "write 1000"],
    ["--sed 7", "--seed"],
    ["--scenario market", "market-day"],
    ["--scenario gone.yaml", "gone.yaml: cannot be read: there is no such file"],
    ["--run -1", "--run -1: must be a whole number"],
    ["--play", "has no choices"],
    ["trials --timed", "add --play"],
    ["--seed 1 simulate", "Options go after the command"],
    ["simulate --runs 10x", "--runs 10x"],
    ["simulate --expect win=1..2%", 'no ending or measure "win"'],
    ["odds trials", "blind-warrior simulate trials"],
    ["sweep", "--vary"],
    ["sweep --vary hero.helth=1..2", "did you mean health?"],
    ["compare breakfast", "two scenarios"],
  ])("refuses `%s` with status 2 and no stack trace", async (words, cause) => {
    const { status, stdout, stderr } = await run(words);
    expect([status, stdout, stderr]).toEqual([2, "", expect.stringContaining(cause)]);
    expect(stderr).not.toMatch(/^\s+at /m);
  });
});

it("offers a victory in the scenario that was asked for", async () => {
  const { stdout } = await run("--seed 1 --set hero.name=Jan --plain");
  expect(stdout).toContain("blind-warrior --set hero.name=Jan --ending victory\n");
});
