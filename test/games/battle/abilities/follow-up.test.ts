import { describe, expect, it } from "vitest";
import { doing, idle, skirmish, striker } from "../table.js";

const bite = { damage: 4, then: { damage: "9 poison", save: { dc: 12, half: true } } };
const knight = (name) => idle(name, { armor: 10 });

describe("then", () => {
  it("is a further step where this one lands: a bite, and then a save against its poison", () => {
    const damageAfter = (...faces) =>
      skirmish(doing("Ann", bite), knight("Orc"), { faces }).damageBy("Ann");
    expect([damageAfter(10, 11), damageAfter(10, 12)]).toEqual([
      [4, 9],
      [4, 4],
    ]);
  });

  it("does not follow a miss", () => {
    expect(skirmish(doing("Ann", bite), knight("Orc"), { faces: [9] }).damageBy("Ann")).toEqual([
      0,
    ]);
  });

  it("goes to each target that the step lands on, and picks nobody itself", () => {
    const ann = doing("Ann", { ...bite, targets: "all" });
    const { targetsOf } = skirmish(ann, ["A", "B", "C"].map(knight), { faces: [2, 10, 1, 10, 1] });
    expect(targetsOf("Ann")).toEqual(["A", "B", "B", "C", "C"]);
  });

  it("does not strike one whom the step has felled", () => {
    const { targetsOf } = skirmish(doing("Ann", bite), [idle("Imp", { health: 4 }), idle("Orc")]);
    expect(targetsOf("Ann")).toEqual(["Imp"]);
  });

  it("may have times, and a then of its own", () => {
    const ann = doing("Ann", { damage: 1, then: { damage: 2, times: 2, then: { damage: 3 } } });
    expect(skirmish(ann, idle("Orc")).damageBy("Ann")).toEqual([1, 2, 3, 2, 3]);
  });

  it("comes after the step's own status", () => {
    const ann = doing("Ann", { damage: 1, status: { name: "held" }, then: { damage: 2 } });
    expect(skirmish(ann, idle("Orc")).sequence("blow", "status-gained")).toEqual([
      "blow",
      "status-gained",
      "blow",
    ]);
  });

  it("heals the one who struck, if it is a heal after a blow", () => {
    const ann = doing("Ann", { damage: 4, then: { heal: 3, below: "100%" } });
    const { of } = skirmish(ann, striker("Orc"), { firstStrike: "foe" });
    expect(of("healed")).toMatchObject([{ target: "Ann", health: 93 }]);
  });

  it("goes to the ally whom the step reached, without a roll, unless it says to: self", () => {
    const stung = (then) => {
      const ann = doing("Ann", { to: "allies", status: { name: "mark" }, then });
      return skirmish([knight("Bo"), ann], idle("Orc")).targetsOf("Ann");
    };
    expect([stung({ damage: 1 }), stung({ damage: 1, to: "self" })]).toEqual([["Bo"], ["Ann"]]);
  });
});
