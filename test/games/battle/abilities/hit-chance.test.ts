import { describe, expect, it } from "vitest";
import { manyGames, scenarioOf } from "../../../support/battle.js";
import { doing, expectShare, idle, skirmish, striker } from "../table.js";

// As a stat block, whose armour may go unused.
const knight = idle("Knight", { armor: 30, leftOut: [] });

describe("hit", () => {
  it.each([
    ["the plain attack", striker("Ann", { hit: "80%" })],
    ["a step", doing("Ann", { damage: 10, hit: "80%" })],
  ])("is the chance that %s lands, whatever the armour", (_, ann) => {
    const scenario = scenarioOf({ party: [ann], enemies: [knight], rules: { rounds: 1 } });
    const landed = ({ events }) => events.some(({ hit }) => hit);
    expectShare(manyGames(scenario, 1000), landed, 0.8);
  });

  it("can miss one who has no armour", () => {
    const { of } = skirmish(striker("Ann", { hit: "0%" }), idle("Orc"));
    expect(of("blow")).toMatchObject([{ hit: false, roll: null, damage: 0, health: 100 }]);
  });

  it("rolls no d20, and so is never critical", () => {
    const ann = striker("Ann", { hit: "100%", damage: "1d6" });
    const { of, sides } = skirmish(ann, knight, { criticals: "double-dice", faces: [4] });
    expect([of("blow"), sides]).toMatchObject([[{ hit: true, roll: null, damage: 4 }], [6]]);
  });

  it("of a fighter is not for their actions", () => {
    const ann = doing("Ann", { damage: 3 }, { damage: 10, hit: "0%" });
    expect(skirmish(ann, idle("Orc")).damageBy("Ann")).toEqual([3]);
  });
});
