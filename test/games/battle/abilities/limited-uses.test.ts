import { describe, expect, it } from "vitest";
import { day, doing, idle, skirmish } from "../table.js";

/** In each of three fights, of two rounds each, how often the action is taken. There is a rest after the second. */
function usesByFight(limit) {
  const party = [doing("Ann", { damage: 0, bonus: true, ...limit }, { damage: 50 })];
  const enemies = [idle("Orc")];
  const encounters = [{ enemies }, { enemies, rest: 0 }, { enemies }];
  const rounds = day({ party, encounters }).byRound("action", "name");
  return [0, 2, 4].map((first) => rounds[first].length + rounds[first + 1].length);
}

describe("uses", () => {
  it("is how often an action can be taken", () => {
    const ann = doing("Ann", { damage: 7, uses: 2 }, { damage: 1 });
    expect(skirmish(ann, idle("Orc"), { rounds: 4 }).damageBy("Ann")).toEqual([7, 7, 1, 1]);
  });

  it("may be 0", () => {
    expect(usesByFight({ uses: 0, per: "fight" })).toEqual([0, 0, 0]);
  });

  it("are for the whole game if per is left out", () => {
    expect([usesByFight({ uses: 3 }), usesByFight({ uses: 3, per: "game" })]).toEqual([
      [2, 1, 0],
      [2, 1, 0],
    ]);
  });

  it("return after each fight, per: fight", () => {
    expect(usesByFight({ uses: 1, per: "fight" })).toEqual([1, 1, 1]);
  });

  it("return only with a rest, per: rest", () => {
    expect(usesByFight({ uses: 1, per: "rest" })).toEqual([1, 0, 1]);
  });

  it("are spent by an action that misses, and once for all of its steps", () => {
    const ann = doing("Ann", {
      uses: 2,
      steps: [{ damage: 1, hit: "0%", times: 2 }, { damage: 1 }],
    });
    expect(skirmish(ann, idle("Orc"), { rounds: 3 }).of("action")).toHaveLength(2);
  });

  it("are each twin's own", () => {
    const twins = doing("Ann", { damage: 1, uses: 1 }, { count: 2 });
    expect(skirmish(twins, idle("Orc"), { rounds: 2 }).byRound("blow", "damage")).toEqual([
      [1, 1],
      [],
    ]);
  });
});
