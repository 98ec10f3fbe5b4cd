import { describe, expect, it } from "vitest";
import { idle, opening, skirmish, striker } from "../table.js";

const ambush = (surprised, rules?, orc = striker("Orc"), ann = striker("Ann")) =>
  skirmish([ann, striker("Bo")], orc, { encounter: { surprised }, rounds: 2, ...rules });

describe("the surprised side", () => {
  it.each([
    ["party", ["Orc"], "hero"],
    ["hero", ["Orc"], "hero"],
    ["enemies", ["Ann", "Bo"], "foe"],
    ["foe", ["Ann", "Bo"], "foe"],
  ])("has no turn in round 1, and only then: %s", (word, alert, side) => {
    const { byRound } = ambush(word);
    expect(byRound("blow", "actor")).toEqual([alert, ["Ann", "Bo", "Orc"]]);
    expect(ambush(word).each("surprised", "side")).toEqual([side]);
  });

  it("still rolls initiative, and has its places from round 2", () => {
    const { byRound } = ambush("party", { firstStrike: "initiative", faces: [20, 1, 10] });
    expect(byRound("blow", "actor")).toEqual([["Orc"], ["Ann", "Orc", "Bo"]]);
  });

  it("has no part of a turn: it does not regenerate, bleed or count a status down", () => {
    const ann = idle("Ann", {
      actions: [opening({ status: { name: "cut", bleed: 1, turns: 1 } })],
    });
    const { byRound } = ambush("enemies", {}, idle("Troll", { regenerate: 2 }), ann);
    for (const type of ["regenerated", "bled", "status-ended"])
      expect(byRound(type, "target")).toEqual([[], ["Troll"]]);
  });
});
