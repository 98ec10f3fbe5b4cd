import { describe, expect, it } from "vitest";
import { day, doing, idle, opening, skirmish, walkover } from "../table.js";

const breath = { name: "breath", damage: 20, recharge: 5 };
const hound = doing("Hound", breath, { damage: 1 });

describe("an action with recharge", () => {
  it("is ready at first, without a roll", () => {
    expect(skirmish(idle("Ann"), hound).damageBy("Hound")).toEqual([20]);
  });

  it("once used, returns when a d6 is at least the number, in time for that turn", () => {
    const { damageBy, sides, of } = skirmish(idle("Ann"), hound, { rounds: 4, faces: [4, 5, 6] });
    expect([damageBy("Hound"), sides]).toEqual([
      [20, 1, 20, 20],
      [6, 6, 6],
    ]);
    expect(of("recharged")).toEqual(
      Array(2).fill({ type: "recharged", actor: "Hound", name: "breath" }),
    );
  });

  it("has a d6 of its own beside another such action", () => {
    const drake = idle("Drake", { actions: [breath, { ...breath, name: "roar" }] });
    const { each } = skirmish(idle("Ann"), drake, { rounds: 3, faces: [1, 1, 6] });
    expect(each("action", "name")).toEqual(["breath", "roar", "roar"]);
  });

  it("is rolled for also in a turn that is skipped, and stays ready", () => {
    const ann = idle("Ann", {
      actions: [opening({ status: { name: "held", skip: true, turns: 1 } })],
    });
    const { byRound } = skirmish(ann, hound, { firstStrike: "foe", rounds: 3, faces: [6] });
    expect(byRound("blow", "damage")).toEqual([[20], [], [20]]);
  });

  it("returns after a fight, without a rest", () => {
    const { each } = day({ party: [hound], encounters: [walkover(), walkover()] });
    expect(each("action", "name")).toEqual(["breath", "breath"]);
  });

  it("may have uses too, and then needs both", () => {
    const tired = doing("Hound", { ...breath, uses: 2 }, { damage: 1 });
    const { damageBy } = skirmish(idle("Ann"), tired, { rounds: 4, faces: [1, 6, 6] });
    expect(damageBy("Hound")).toEqual([20, 1, 20, 1]);
  });
});
