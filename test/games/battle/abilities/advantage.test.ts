import { describe, expect, it } from "vitest";
import { doing, idle, opening, skirmish, striker } from "../table.js";

const knight = idle("Knight", { armor: 10 });
const rollOf = (ann, ...faces) => skirmish(ann, knight, { faces }).blowsOf("Ann")[0].roll;

describe("advantage and disadvantage", () => {
  it("advantage takes the better of two d20", () => {
    const ann = striker("Ann", { advantage: true });
    expect([rollOf(ann, 4, 15), rollOf(ann, 15, 4)]).toEqual([15, 15]);
  });

  it("disadvantage takes the worse of two d20", () => {
    const ann = striker("Ann", { disadvantage: true });
    expect([rollOf(ann, 4, 15), rollOf(ann, 15, 4)]).toEqual([4, 4]);
  });

  it("do nothing when they are false", () => {
    expect(rollOf(striker("Ann", { advantage: false }), 4)).toBe(4);
  });

  it("hold for actions too", () => {
    expect(rollOf(doing("Ann", { damage: 3, attack: 2 }, { advantage: true }), 4, 15)).toBe(15);
  });

  it("cancel out, and then one d20 is rolled", () => {
    expect(rollOf(striker("Ann", { advantage: true, disadvantage: true }), 4)).toBe(4);
  });

  it("cancel out also when there are two of one and one of the other", () => {
    const actions = [opening({ to: "self", status: { name: "keen", advantage: true } })];
    expect(rollOf(striker("Ann", { advantage: true, disadvantage: true, actions }), 4)).toBe(4);
  });

  it("add nothing to the roll, to the damage or to the armour", () => {
    const ann = striker("Ann", { advantage: true, armor: 10, attacks: 2 });
    const { damageBy } = skirmish(ann, striker("Orc", { armor: 10 }), { faces: [9, 9, 10, 9, 10] });
    expect([damageBy("Ann"), damageBy("Orc")]).toEqual([[0, 10], [10]]);
  });

  it("are not for saves", () => {
    const ann = doing("Ann", { damage: 3, save: { dc: 10 } }, { advantage: true });
    expect(skirmish(ann, idle("Orc", { advantage: true }), { faces: [9] }).sides).toEqual([20]);
  });
});
