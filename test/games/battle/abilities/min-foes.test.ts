import { describe, expect, it } from "vitest";
import { doing, idle, skirmish } from "../table.js";

describe("minFoes", () => {
  const sweep = { damage: 20, minFoes: 2 };

  it("keeps an action ready only while that many opponents stand", () => {
    const foes = [idle("Imp", { health: 20, count: 2 }), idle("Orc")];
    const { damageBy } = skirmish(doing("Ann", sweep, { damage: 1 }), foes, { rounds: 3 });
    expect(damageBy("Ann")).toEqual([20, 20, 1]);
  });

  it("counts the party, for an enemy", () => {
    const orc = doing("Orc", sweep, { damage: 1 });
    const against = (count) => skirmish(idle("Ann", { count }), orc).damageBy("Orc");
    expect([against(1), against(2)]).toEqual([[1], [20]]);
  });
});
