import { describe, expect, test } from "vitest";
import type { Position } from "../position.js";
import { sit } from "./sit.js";

/** What it picks with ten different streams, so that luck cannot pass a test. */
const picks = (game: Position) => [
  ...new Set(Array.from({ length: 10 }, (_, run) => game.advice(run))),
];

describe("the computer", () => {
  test("plays a Goal that it meets", () => {
    const game = sit({
      hands: [["Pay Day", "Noon", "Dry Feet"]],
      fronts: [["Bell", "Clock Tower"]],
    });
    expect(picks(game)).toEqual(["Noon"]);
  });

  test("does not play a Goal that a rival meets", () => {
    const game = sit({
      hands: [["Noon"]],
      drawPile: ["Lent"],
      fronts: [[], ["Bell", "Clock Tower"]],
    });
    expect(picks(game)).toEqual(["Lent"]);
  });

  test("takes the Keeper that wins", () => {
    const game = sit({
      goals: ["Noon"],
      hands: [["Pay Day", "Cutpurse"]],
      fronts: [["Bell"], ["Purse", "Clock Tower"]],
    });
    expect(picks(game)).toEqual(["Cutpurse"]);
    expect(picks(game.pick("Cutpurse"))).toEqual(["Sophia's Clock Tower"]);
  });

  test("makes room for a win that takes several plays", () => {
    const game = sit({ hands: [["Noon", "Bell", "Busy Morning"]], fronts: [["Clock Tower"]] });
    for (let step = 0; step < 3; step++) game.pick(game.advice() as string);
    expect([game.verdict?.winner, game.told("turn-started").length]).toEqual([0, 1]);
  });

  test("keeps, under a hand limit, the Goal that it is near", () => {
    const game = sit({
      rules: ["Short Rations"],
      hands: [[], ["Noon", "Dry Feet"]],
      fronts: [[], ["Bell"]],
    });
    expect(picks(game)).toEqual(["Dry Feet"]);
  });

  test("foresees what a change of Goal sets moving", () => {
    const game = sit({ hands: [["Wet Dog", "Pay Day"]], fronts: [["River"], [], ["Stray Dog"]] });
    expect(picks(game)).toEqual(["Wet Dog"]);
  });
});
