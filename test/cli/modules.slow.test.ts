import { describe, expect, it } from "vitest";
import { documentOf, folderWith, projectWith, run, start } from "../support/command.js";
import { filesIn } from "../support/manual.js";

const PIG = filesIn("docs/your-own-game.md")["pig.js"];
const pigWith = (before, after) => projectWith({ "pig.js": PIG.replace(before, after) });

describe("the tutorial's Pig", () => {
  it("is under 80 lines", () => {
    expect(PIG.trimEnd().split("\n").length).toBeLessThan(80);
  });

  it("gives the same result on workers", async () => {
    const cwd = projectWith({ "pig.js": PIG });
    const on = (workers) =>
      documentOf(`simulate ./pig.js --seed 1 --runs 500 --workers ${workers}`, { cwd });
    expect(await on(2)).toEqual(await on(1));
  });

  it("gets its scenario format from its default scenario", async () => {
    const cwd = projectWith({
      "pig.js": PIG,
      "bold.yaml": "holdAt: 60",
      "slip.yaml": "\nholdat_: 1\ngoal: far",
    });
    const { won } = (
      await documentOf("compare ./pig.js standard bold.yaml --runs 2000 --seed 1", { cwd })
    ).endings;
    expect(won.high).toBeLessThan(0);
    expect((await run("./pig.js --scenario slip.yaml", { cwd })).stderr).toContain(
      'slip.yaml, line 3: goal must be a number, not "far"',
    );
  });
});

describe("a module that breaks the contract is told how", () => {
  it.each([
    ["export default", "export const pig =", "its default export must be a rulebook object"],
    ["prepare:", "setUp:", "needs a function prepare(scenario)"],
    ['endings: ["won", "lost"]', 'endings: ["a", "b"]', "which its endings do not list"],
    ['measures: ["turns"]', 'measures: ["rounds"]', "the outcome's rounds must be a number"],
    ["strategy:", "tactics:", "needs a strategy(random)"],
    [
      "random.roll(6)",
      "random.rol(6)",
      /^\.\/pig\.js, line \d+: TypeError: random\.rol is not a function\n$/,
    ],
    ["export default", "export default default", /line \d+: SyntaxError/],
    ["random.roll(6)", "Math.ceil(Math.random() * 6)", "the same seed must give the same game"],
    ["random.roll(6)", 'random.roll("d6")', "whole number of sides from 1 up, not d6"],
    ["yield* choose", "yield choose", "yield*"],
  ])("when %s becomes %s", async (before, after, cause) => {
    const { status, stdout, stderr } = await run("./pig.js", { cwd: pigWith(before, after) });
    expect([status, stdout]).toEqual([2, ""]);
    expect(stderr).toMatch(cause);
    expect(stderr).toMatch(/^\.\/pig\.js[:,][^\n]*\n$/);
  });

  it.each([1, 2])("also when it fails only on some run, with %i workers", async (workers) => {
    const cwd = pigWith("random.roll(6)", "(needed === 700 ? random.none() : random.roll(6))");
    const { status, stderr } = await run(`simulate ./pig.js --set goal=700 --workers ${workers}`, {
      cwd,
    });
    expect([status, stderr]).toEqual([
      2,
      expect.stringMatching(/^\.\/pig\.js, line \d+: .*random\.none.*\n$/),
    ]);
  });
});

describe("a module whose game does not end", () => {
  it("is refused by the lab when it keeps asking", async () => {
    const never = "--set goal=9999 --set holdAt=9999 --set rivalHoldAt=9999";
    const { status, stderr } = await run(`simulate ./pig.js ${never}`, { cwd: pigWith("", "") });
    expect([status, stderr]).toEqual([2, expect.stringContaining("did not end within")]);
  });

  it("can be stopped with Ctrl-C when it only loops", async () => {
    const loop = 'if (needed === 700) for (fs.writeSync(2, "looping"); ; ); const face';
    const cwd = projectWith({
      "pig.js": `import fs from "node:fs";${PIG.replace("const face", loop)}`,
    });
    const running = start("simulate ./pig.js --set goal=700 --workers 1".split(" "), { cwd });
    await running.until(/looping/, "stderr");
    running.child.kill("SIGINT");
    expect((await running.done).status).toBe(130);
  });
});

describe("a module in TypeScript, with no install beside it", () => {
  const files = {
    "package.json": "{}",
    "faces.ts": "export enum Face { Heads, Tails }",
    "coin.ts": `import { result, type Random } from "blind-warrior";
      import { Refusal } from "blind-warrior/engine";
      import { Weapon } from "blind-warrior/battle";
      import { Face } from "./faces.js";
      function flip(fault: string, random: Random) {
        if (fault === "refuse") throw new Refusal("No " + Weapon.name + ".");
        if (fault === "null") throw null;
        if (fault === "slip") random.flip();
        if (fault === "timer") setTimeout(() => random.flip());
        while (fault === "loop");
        if (fault.startsWith("late")) for (const start = Date.now(); Date.now() < start + 400; );
        if (fault.endsWith("dom")) throw new DOMException("Gone.", "AbortError");
        if (fault.endsWith("clone")) throw new Error("Odd.", { cause: flip });
        if (fault.endsWith("exit")) process.exit(0);
        if (fault === "memory") for (const all = []; ; ) all.push(Array(1e5).fill(0.5));
        return { ending: Face[random.below(2)] };
      }
      export default {
        name: "coin",
        scenarios: { fair: { about: "Fair.", scenario: { fault: "none" } } },
        prepare: ({ fault }) => ({
          endings: ["Heads", "Tails"],
          measures: [],
          play: (random) => flip(fault, random),
          solve: () => new Promise(() => {}),
        }),
        narrator: () => ({ narrate: ({ type }) => [result(type)] }),
      };`,
  };
  const coinWith = (before = "", after = "") =>
    folderWith({ ...files, "coin.ts": files["coin.ts"].replace(before, after) });

  it("plays, also on workers", async () => {
    const cwd = coinWith();
    expect((await run("coin.ts", { cwd })).stdout).toMatch(/^started\ngame-over\n/);
    expect((await documentOf("simulate coin.ts --runs 9 --workers 2", { cwd })).runs).toBe(9);
  });

  it("needs a narrator only to be told in words", async () => {
    const cwd = coinWith("narrator:", "unused:");
    expect((await documentOf("simulate coin.ts --runs 9", { cwd })).runs).toBe(9);
    expect((await run("coin.ts --json", { cwd })).status).toBe(0);
    expect((await run("coin.ts", { cwd })).stderr).toContain("needs a function narrator");
  });

  it.each([
    ["coin.ts --set fault=refuse", "No Weapon."],
    ["coin.ts --set fault=null --seed 4 --run 2", "coin.ts: it threw null (seed 4, run 2)."],
    [
      "coin.ts --set fault=slip --seed 4",
      "coin.ts, line 8: TypeError: random.flip is not a function (seed 4, run 0)",
    ],
    [
      "coin.ts --set fault=timer --delay 9999",
      "coin.ts, line 9: TypeError: random.flip is not a function",
    ],
    ["odds coin.ts", "coin.ts: it awaits a promise that never settles."],
  ])("gets one line for `%s`", async (words, message) => {
    expect(await run(words, { cwd: coinWith() })).toMatchObject({
      status: 2,
      stderr: `${message}\n`,
    });
  });

  it.each([
    ["throw null;", "coin.ts: it threw null."],
    ["await new Promise(() => {});", "coin.ts: it awaits a promise that never settles."],
    ["process.exit(0);", "coin.ts, line 5: it called process.exit(0)."],
    [
      "namespace Face { export const Edge = 2; }",
      "coin.ts, line 5: SyntaxError: a namespace cannot be run. Use an object or a file of its own, or declare it if it holds only types",
    ],
    ["let a: = 1;", "coin.ts, line 5: SyntaxError: Unexpected token"],
  ])("gets one line for `%s` at its top level", async (code, message) => {
    const cwd = coinWith("function flip", `${code} function flip`);
    expect(await run("coin.ts", { cwd })).toMatchObject({ status: 2, stderr: `${message}\n` });
  });

  describe.each([
    ["dom", "AbortError: Gone."],
    ["clone", "Error: Odd."],
    ["exit", "it called process.exit(0)"],
  ])("that fails by %s", (fault, cause) => {
    it.each([
      ["coin.ts --set fault=", "started\n"],
      ["coin.ts --set fault=late-", "started\n"],
      ["simulate coin.ts --set fault=", ""],
    ])("gets the story so far and one line, for %s", async (words, story) => {
      const { status, stdout, stderr } = await run(words + fault, { cwd: coinWith() });
      expect([status, stdout, stderr]).toEqual([2, story, expect.stringMatching(/^coin\.ts.*\n$/)]);
      expect(stderr).toContain(cause);
    });
  });

  it("is told that it ran out of memory on a worker", async () => {
    const env = { NODE_OPTIONS: "--max-old-space-size=100" };
    expect(
      await run("simulate coin.ts --set fault=memory", { cwd: coinWith(), env }),
    ).toMatchObject({ status: 2, stderr: "coin.ts: it ran out of memory.\n" });
  });

  it("may declare a namespace, or speak of one", async () => {
    const words = "declare global { namespace A { type B = 1 } } `namespace C {`; // namespace D {";
    const cwd = coinWith("function flip", `${words}\nfunction flip`);
    expect((await run("coin.ts", { cwd })).status).toBe(0);
  });

  it("does not keep the command alive with a timer", async () => {
    const cwd = coinWith("function flip", "setInterval(() => {}, 50); function flip");
    expect((await run("coin.ts", { cwd })).status).toBe(0);
  });

  it("is not blamed for a fault of ours", async () => {
    const cwd = coinWith("function flip", "process.stdout.write = undefined; function flip");
    expect((await run("coin.ts", { cwd })).status).toBe(70);
  });

  it.skipIf(process.platform === "win32")(
    "that loops is stopped, recorded and named by its seed",
    async () => {
      const cwd = coinWith();
      const running = start("coin.ts --set fault=loop --seed 4 --record game.json".split(" "), {
        cwd,
      });
      await running.until(/started/);
      running.child.kill("SIGTERM");
      expect(await running.done).toMatchObject({
        status: 143,
        stdout: expect.stringContaining("Seed: 4."),
      });
      expect((await run("replay game.json coin.ts", { cwd })).stdout).toContain("was interrupted");
    },
  );
});

it("a game that fails while a person plays is told up to the error", async () => {
  const cwd = pigWith("if (face === 1 ||", "if (needed === 700) random.none(); if (face === 1 ||");
  const { status, stdout } = await run("./pig.js --set goal=700 --play", { cwd });
  expect([status, stdout]).toEqual([2, expect.stringMatching(/ rolls \d/)]);
});
