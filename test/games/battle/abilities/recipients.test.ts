import { describe, expect, it } from "vitest";
import { doing, idle, opening, skirmish, striker } from "../table.js";

const mark = { status: { name: "mark" } };
const markedBy = (step) =>
  skirmish([idle("Bo"), doing("Ann", { ...mark, ...step }), idle("Cy")], idle("Orc")).each(
    "status-gained",
    "target",
  );

describe("to", () => {
  it("is foes if it is left out", () => {
    expect([markedBy({}), markedBy({ to: "foes" })]).toEqual([["Orc"], ["Orc"]]);
  });

  it("may be self", () => {
    expect(markedBy({ to: "self" })).toEqual(["Ann"]);
  });

  it("may be allies, self included", () => {
    expect(markedBy({ to: "allies", targets: "all" })).toEqual(["Bo", "Ann", "Cy"]);
  });

  it("means the enemies by allies, for an enemy", () => {
    const enemies = [idle("Imp"), doing("Orc", { ...mark, to: "allies" })];
    expect(skirmish(idle("Ann"), enemies).each("status-gained", "target")).toEqual(["Imp"]);
  });
});

describe("on one's own side", () => {
  it("a step always lands", () => {
    const ann = doing("Ann", { to: "self", damage: 4 }, { armor: 30 });
    expect(skirmish(ann, idle("Orc")).of("blow")).toMatchObject([
      { target: "Ann", hit: true, roll: null, health: 96 },
    ]);
  });

  it("a status goes to the first listed who are above 0, whatever the fighter's target", () => {
    const ann = doing("Ann", { ...mark, to: "allies", targets: 2 }, { target: "weakest" });
    const party = [idle("Bo", { health: 10 }), idle("Cy"), ann, idle("Di", { health: 5 })];
    const { each } = skirmish(party, striker("Orc"), { firstStrike: "foe", fallen: "down" });
    expect(each("status-gained", "target")).toEqual(["Cy", "Ann"]);
  });

  it("a blow is under the cap of the side that strikes it", () => {
    const rash = (name) => doing(name, { to: "self", damage: 50 });
    const { damageBy } = skirmish(rash("Ann"), rash("Orc"), { heroCap: "10%", enemyCap: "20%" });
    expect([damageBy("Ann"), damageBy("Orc")]).toEqual([[10], [20]]);
  });

  it("one who falls by their own blow does no more", () => {
    const fatal = { to: "allies", targets: "all", damage: 100 };
    const ann = striker("Ann", { actions: [opening({ steps: [fatal, { damage: 1 }] })] });
    expect(skirmish([ann, idle("Bo")], idle("Orc")).targetsOf("Ann")).toEqual(["Ann"]);
  });
});
