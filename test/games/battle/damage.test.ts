import { describe, expect, it } from "vitest";
import { day, doing, idle, opening, skirmish, striker } from "./table.js";

const dealt = (damage, orc?, rules?, ann?) =>
  skirmish(striker("Ann", { damage, ...ann }), idle("Orc", orc), rules).damageBy("Ann")[0];
const raging = (damage) => ({
  actions: [opening({ to: "self", status: { name: "rage", damage } })],
});
const CRITICAL = { criticals: "double-dice" };

describe("a type of damage", () => {
  it("may follow any part", () => {
    expect(dealt("2d10+6 piercing + 1d6 fire", { immune: ["fire"] }, { faces: [1, 2, 5] })).toBe(9);
  });

  it("covers the terms since the last one", () => {
    const left = (type) => dealt("1 + 2 cold + 4 + 8 fire + 16", { immune: [type] });
    expect([left("cold"), left("fire")]).toEqual([28, 19]);
  });

  it("is any word that is no dice notation", () => {
    expect(
      dealt("3 dread + 1 d 6 kindness", { vulnerable: ["dread", "kindness"] }, { faces: [2] }),
    ).toBe(10);
  });

  it("may stand in the armory", () => {
    const armory = [{ weapon: "torch", damage: "1 blunt + 4 fire" }];
    const written = { party: [{ name: "Ann", health: 9 }], armory, rules: { rounds: 1 } };
    expect(day({ ...written, enemies: [striker("Orc", { damage: 1 })] }).damageBy("Ann")).toEqual([
      5,
    ]);
  });
});

describe("a blow's damage", () => {
  it("has no part under 0", () => {
    expect(dealt("1d4-3 cold + 5 fire", {}, { faces: [1] })).toBe(5);
  });

  it("has a status's damage added to its first part", () => {
    const left = (type) => dealt("1 cold + 10 fire", { immune: [type] }, {}, raging(2));
    expect([left("cold"), left("fire")]).toEqual([10, 3]);
  });

  it("has a status's damage added before that part is raised to 0", () => {
    expect(dealt("1d4-3", {}, { faces: [1] }, raging(3))).toBe(1);
    expect(dealt("1 cold + 10 fire", {}, {}, raging(-5))).toBe(10);
  });

  it("is halved part by part for a half save, rounded down", () => {
    const ann = doing("Ann", { damage: "3 cold + 5 fire", save: { dc: 1, half: true } });
    expect(skirmish(ann, idle("Orc"), { faces: [1] }).damageBy("Ann")).toEqual([3]);
  });

  it("goes: roll, halve, defences of each part, sum, reduction, cap", () => {
    // 23, 11 and 9 are halved to 11, 5 and 4; defended to 5, 10 and 0; and 15 less 2 is capped at 12.
    const ann = doing("Ann", { damage: "23 cold + 11 fire + 9 acid", save: { dc: 1, half: true } });
    const orc = idle("Orc", {
      resist: ["cold"],
      vulnerable: ["fire"],
      immune: ["acid"],
      reduction: 2,
    });
    const { of } = skirmish(ann, orc, { heroCap: "12%", faces: [1] });
    expect(of("blow")).toMatchObject([{ rolled: 43, uncapped: 13, damage: 12, health: 88 }]);
  });

  it("on a critical doubles the dice of every part, and no flat number", () => {
    const faces = [20, 1, 2, 3, 4];
    expect(
      dealt(
        "1d8+10 cold + 1d6+20 fire",
        { armor: 5, health: 500 },
        { ...CRITICAL, faces },
        raging(100),
      ),
    ).toBe(140);
  });

  it("on a critical counts a range as a die", () => {
    expect(dealt("2..5", { armor: 5 }, { ...CRITICAL, faces: [20, 1, 4] })).toBe(2 + 5);
  });

  it("is not rolled for a miss", () => {
    const { of } = skirmish(doing("Ann", { damage: "1d8" }), idle("Orc", { armor: 10 }), {
      faces: [2],
    });
    expect(of("blow")).toMatchObject([{ hit: false, roll: 2, rolled: 0, uncapped: 0, damage: 0 }]);
    expect(of("blow")[0]).not.toHaveProperty("save");
  });
});
