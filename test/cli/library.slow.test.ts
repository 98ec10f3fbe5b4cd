import { describe, expect, it } from "vitest";
import { battleWith, odds, play, Refusal, simulate, STANDARD_PARTS } from "../../src/index.js";
import {
  casePath,
  documentOf,
  eventsIn,
  finish,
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

  it("takes a scenario as an object, and a game by name or as a rulebook", async () => {
    const scenario = { hero: { hp: 10, damage: 5 }, enemies: [] };
    expect((await odds({ scenario })).endings.victory).toBe(1);
    expect((await play({ game: "trials" }))[0].game).toBe("trials");
    expect(
      (await simulate({ game: battleWith("mine", STANDARD_PARTS), runs: 5, workers: 2 })).game,
    ).toBe("mine");
  });

  it.each([
    [{ sead: 1 }, "did you mean seed?"],
    [{ run: 5 }, "did you mean runs?"],
    ["trials", "Give one object"],
    [{ runs: 0 }, "whole number"],
    [{ scenario: { hero: {} } }, "hero.health is missing"],
  ])("rejects %j with a Refusal", async (options, cause) => {
    await expect(simulate(options)).rejects.toThrow(cause);
    await expect(simulate(options)).rejects.toBeInstanceOf(Refusal);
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
