import { describe, expect, it } from "vitest";
import { manyGames, scenarioOf } from "../../../support/battle.js";
import { byName, doing, expectShare, idle, skirmish } from "../table.js";

const band = [idle("A", { health: 30 }), idle("B", { health: 50 }), idle("C", { health: 20 })];
const struck = (step, keys?, rules?) =>
  skirmish(doing("Ann", { damage: 1, ...step }, keys), band, rules).targetsOf("Ann");

describe("targets", () => {
  it("is that many different ones", () => {
    expect(struck({ targets: 2 })).toEqual(["A", "B"]);
  });

  it("may be all", () => {
    expect(struck({ targets: "all" })).toEqual(["A", "B", "C"]);
  });

  it("reaches each only once where fewer stand", () => {
    expect(struck({ targets: 5, damage: 20 }, {}, { rounds: 2 })).toEqual([
      "A",
      "B",
      "C",
      "A",
      "B",
    ]);
  });

  it("are struck in listed order where there is no choice", () => {
    expect(struck({ targets: 3 }, { target: "weakest" })).toEqual(["A", "B", "C"]);
  });

  it("are picked by the fighter's own rule", () => {
    expect(struck({ targets: 2 }, { target: "weakest" })).toEqual(["C", "A"]);
    expect(struck({ targets: 2, damage: 5 }, { target: "strongest" })).toEqual(["B", "A"]);
  });

  it("are picked before any is struck, so a kill frees no place", () => {
    const ann = doing("Ann", { damage: 1, targets: 2, then: { damage: 60 } });
    expect(skirmish(ann, band).targetsOf("Ann")).toEqual(["A", "A", "B", "B"]);
  });

  it("are different ones when picked at random, each pair as likely", () => {
    const party = [doing("Ann", { damage: 1, targets: 2 }, { target: "random" })];
    const scenario = scenarioOf({ party, encounters: [{ enemies: band }], rules: { rounds: 1 } });
    const pairs = manyGames(scenario, 600).map(({ events }) =>
      byName(events).targetsOf("Ann").sort().join(""),
    );
    expect(new Set(pairs)).toEqual(new Set(["AB", "AC", "BC"]));
    expectShare(pairs, (pair) => pair === "BC", 1 / 3);
  });

  it("with save, share one damage roll, and each rolls their own save", () => {
    const ann = doing("Ann", { damage: "1d8", targets: 3, save: { dc: 10, half: true } });
    const { damageBy, sides } = skirmish(ann, band, { faces: [7, 2, 15, 3] });
    expect([damageBy("Ann"), sides]).toEqual([
      [7, 3, 7],
      [8, 20, 20, 20],
    ]);
  });

  it("without save, each take a roll of their own", () => {
    const ann = doing("Ann", { damage: "1d8", targets: 3 });
    expect(skirmish(ann, band, { faces: [7, 2, 5] }).damageBy("Ann")).toEqual([7, 2, 5]);
  });
});
