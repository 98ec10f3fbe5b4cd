import { describe, expect, it } from "vitest";
import { D20_FACES, rollD20, succeeds, successChance } from "../../src/engine/dice/d20.js";
import { LoadedDice } from "../support/battle.js";

describe("the d20 rule", () => {
  const passing = (bonus, target) => D20_FACES.filter((roll) => succeeds(roll, bonus, target));

  it("rolls one die of twenty sides", () => {
    const dice = new LoadedDice(13);
    expect([rollD20(dice), dice.asked]).toEqual([13, [20]]);
  });

  it("has the roll and the bonus reach the target", () => {
    expect(passing(3, 20)).toEqual([17, 18, 19, 20]);
  });

  it("lets a 20 always succeed, and a 1 never", () => {
    expect(passing(-50, 10)).toEqual([20]);
    expect([passing(50, 10).length, passing(50, 10)[0]]).toEqual([19, 2]);
  });

  it("gives a chance from 5% to 95%", () => {
    expect([successChance(-50, 10), successChance(3, 20), successChance(50, 10)]).toEqual([
      0.05, 0.2, 0.95,
    ]);
  });
});
