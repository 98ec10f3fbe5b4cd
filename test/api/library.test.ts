import { describe, expect, it } from "vitest";
import * as library from "../../src/index.js";

const { battleWith, odds, play, Refusal, simulate, STANDARD_PARTS } = library;

const circular = {};
circular.self = circular;

describe("the library", () => {
  it("takes a scenario as an object, and a game by name or as a rulebook", async () => {
    const scenario = { hero: { hp: 10, damage: 5 }, enemies: [{ name: "Rat", hp: 3, damage: 0 }] };
    const game = battleWith("mine", STANDARD_PARTS);
    expect((await odds({ scenario })).endings.victory).toBe(1);
    expect((await play({ game: "trials" }))[0].game).toBe("trials");
    expect((await simulate({ game, runs: 5, workers: 2 })).game).toBe("mine");
  });

  it.each([
    ["simulate", { sead: 1 }, "did you mean seed?"],
    ["simulate", { run: 5 }, "did you mean runs?"],
    ["simulate", "trials", "Give one object"],
    ["simulate", null, "Give one object"],
    ["simulate", new Map([["runs", 5]]), "Give one object"],
    ["simulate", { runs: 0 }, "whole number"],
    ["simulate", { runs: [5] }, "runs must be a number"],
    ["simulate", { precision: null }, "precision must be"],
    ["simulate", { scenario: { hero: {} } }, "hero.health is missing"],
    ["simulate", { scenario: 5 }, "scenario must be"],
    ["simulate", { scenario: null }, "scenario must be"],
    ["simulate", { scenario: new Map() }, "scenario must be"],
    ["simulate", { scenario: new URL("data:,") }, "scenario must be"],
    ["simulate", { bestiary: [5] }, "bestiary must be"],
    ["odds", { set: new Map([["hero.health", 5]]) }, "set must be"],
    ["odds", { set: 5 }, "set must be"],
    ["odds", { set: [5] }, "set must be"],
    ["odds", { set: { "hero.health": NaN } }, "set must be"],
    ["odds", { set: { hero: circular } }, "set must be"],
    ["play", { seed: null }, "seed must be"],
    ["play", { seed: {} }, "seed must be"],
    ["play", { run: null }, "run must be"],
    ["play", { game: 5 }, "game must be"],
    ["play", { game: null }, "game must be"],
    ["play", { game: {} }, "needs a name"],
    ["sweep", undefined, "Give one object"],
    ["sweep", {}, "vary must be"],
    ["sweep", { vary: [] }, "Say what to vary"],
    ["sweep", { vary: { "hero.health": [] } }, "vary must be"],
    ["tune", { vary: "hero.health=5", target: 0.8 }, "target must be"],
    ["compare", { b: 5 }, "b must be"],
    ["sensitivity", { ending: "kills" }, "there is no ending"],
    ["check", { files: [] }, "files must be"],
  ])("rejects %s(%o) with a Refusal", async (name, options, cause) => {
    const error = await library[name](options).catch((thrown) => thrown);
    expect([error instanceof Refusal, error.message]).toEqual([
      true,
      expect.stringContaining(cause),
    ]);
  });
});
