import { join } from "node:path";
import { build } from "rolldown";
import { describe, expect, it } from "vitest";
import { compare, odds, play, sensitivity, simulate, sweep, tune } from "../../src/index.js";
import {
  casePath,
  documentOf,
  eventsIn,
  finish,
  folderWith,
  launch,
  projectWith,
  run,
} from "../support/command.js";

describe("the library", () => {
  it("resolves to what --json prints", async () => {
    const [scenario, set] = [casePath("market"), ["hero.health=70"]];
    const words = ["--scenario", scenario, "--set", ...set, "--seed", "9"];
    expect(await play({ scenario, set, seed: "9", run: 2 })).toEqual(
      eventsIn((await run([...words, "--run", "2", "--json"])).stdout),
    );
    expect(await simulate({ scenario, set, seed: 9, runs: 500 })).toEqual(
      await documentOf(["simulate", ...words, "--runs", "500"]),
    );
    expect(await odds({ scenario, set: { "hero.health": 70 } })).toEqual(
      await documentOf(["odds", ...words]),
    );
  });

  it.each([
    ["sweep --vary=health=2,3 --sort=happy", sweep, { vary: "health=2,3", sort: "happy" }],
    [
      "tune --vary=health=2,3 --target=happy=9%",
      tune,
      { vary: { health: [2, 3] }, target: { happy: "9%" } },
    ],
    ["compare --with=health=4", compare, { with: { health: 4 } }],
    ["sensitivity --ending=bad", sensitivity, { ending: "bad" }],
  ])("gives the document of `%s`", async (command, job, options) => {
    const [name, ...flags] = command.split(" ");
    expect(await job({ game: "trials", seed: 1, runs: 200, ...options })).toEqual(
      await documentOf([name, "trials", ...flags, "--seed=1", "--runs=200"]),
    );
  });

  it("goes on with one thread when it is bundled into an application", async () => {
    const cwd = projectWith({
      "app.js":
        'import { simulate } from "blind-warrior"; simulate({ seed: 1, workers: 2 }).then((found) => console.log(JSON.stringify(found)));',
    });
    const dir = folderWith({ "package.json": '{ "type": "module" }' });
    await build({
      input: join(cwd, "app.js"),
      platform: "node",
      logLevel: "silent",
      output: { dir },
    });
    const { stdout, stderr } = await finish(launch(process.execPath, ["app.js"], { cwd: dir }));
    expect([JSON.parse(stdout), stderr]).toEqual([await simulate({ seed: 1 }), ""]);
  });

  it("prints nothing and starts nothing when imported, and lets its workers go", async () => {
    const script =
      'import { simulate } from "blind-warrior"; if (process.argv[2]) console.log((await simulate({ workers: 2 })).runs);';
    const cwd = projectWith({ "use.js": script });
    const use = (...words) => finish(launch(process.execPath, ["use.js", ...words], { cwd }));
    expect(await use()).toEqual({ status: 0, stdout: "", stderr: "" });
    expect(await use("simulate")).toEqual({ status: 0, stdout: "10000\n", stderr: "" });
  });
});
