import { describe, expect, it } from "vitest";
import { doing, idle, skirmish, striker } from "../table.js";

const frailAndHale = [idle("Imp", { health: 10 }), idle("Orc")];

describe("attacks", () => {
  it("is how many blows the plain attack makes", () => {
    expect(skirmish(striker("Ann", { attacks: 3 }), idle("Orc")).damageBy("Ann")).toEqual([
      10, 10, 10,
    ]);
  });

  it("is 1 if it is left out", () => {
    expect(skirmish(striker("Ann", { hit: "100%" }), idle("Orc")).damageBy("Ann")).toEqual([10]);
  });

  it("has each blow pick its target afresh", () => {
    const { targetsOf } = skirmish(striker("Ann", { attacks: 3 }), frailAndHale);
    expect(targetsOf("Ann")).toEqual(["Imp", "Orc", "Orc"]);
  });

  it("has each blow roll its own d20 and its own damage", () => {
    const ann = striker("Ann", { attacks: 3, damage: "1d6" });
    const { damageBy } = skirmish(ann, idle("Orc", { armor: 10 }), { faces: [10, 4, 9, 15, 2] });
    expect(damageBy("Ann")).toEqual([4, 0, 2]);
  });

  it("has the cap hold for each blow, and not for their sum", () => {
    const { damageBy } = skirmish(striker("Ann", { attacks: 2 }), idle("Orc"), { heroCap: "7%" });
    expect(damageBy("Ann")).toEqual([7, 7]);
  });

  it("does not repeat an action", () => {
    const ann = doing("Ann", { damage: 3 }, { damage: 10, attacks: 2 });
    expect(skirmish(ann, idle("Orc")).damageBy("Ann")).toEqual([3]);
  });
});

describe("times", () => {
  it("repeats the step, picking targets afresh each time", () => {
    const { targetsOf } = skirmish(doing("Ann", { damage: 10, times: 3 }), frailAndHale);
    expect(targetsOf("Ann")).toEqual(["Imp", "Orc", "Orc"]);
  });

  it("repeats a whole area", () => {
    const ann = doing("Ann", { damage: 10, times: 2, targets: "all" });
    expect(skirmish(ann, frailAndHale).targetsOf("Ann")).toEqual(["Imp", "Orc", "Orc"]);
  });

  it("stops when the fight is over", () => {
    const ann = doing("Ann", { damage: 60, times: 5 });
    expect(skirmish(ann, idle("Orc")).damageBy("Ann")).toEqual([60, 60]);
  });
});
