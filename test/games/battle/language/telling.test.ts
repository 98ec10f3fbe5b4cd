import { describe, expect, it } from "vitest";
import { SENTENCES } from "../../../../src/games/battle/language/sentences.js";
import { doing, idle, opening, skirmish, striker } from "../table.js";

const sentences = Object.assign({}, ...SENTENCES);
const told = (type, { of }, names = {}) =>
  of(type).map((event) => sentences[type](event, (who) => names[who] ?? who));

describe("the story", () => {
  it("says whom a guard shields, and from whom", () => {
    const guard = doing("Ann", { on: "ally attacked", intercept: true });
    const game = skirmish([idle("Bo"), guard], striker("Orc"));
    expect(told("altered", game, { 1: "Bo", 2: "Ann", 3: "Orc" })).toEqual([
      "Ann shields Bo from Orc (move).",
    ]);
  });

  it("says nothing of a lessening by 0", () => {
    const ann = doing("Ann", { on: "about to take damage", lessen: 0 });
    expect(told("altered", skirmish(ann, striker("Orc")))).toEqual([""]);
  });

  it.each([
    [10, "Ann fails to foil the attempt (move).", [30]],
    [11, "Ann foils the attempt (move).", []],
  ])("says how a cancel with a test went, on a roll of %i", (face, line, damage) => {
    const ann = doing("Ann", { on: "foe casts", cancel: "d20 > 10" });
    const game = skirmish(ann, doing("Orc", { spell: 1, damage: 30 }), { faces: [face] });
    expect([told("altered", game), game.damageBy("Orc")]).toEqual([[line], damage]);
  });

  it("calls a concentration save one", () => {
    const ann = doing("Ann", opening({ concentration: true, to: "self", status: "calm" }));
    const game = skirmish(ann, striker("Orc"), { faces: [12], rolls: true });
    expect(game.each("roll", "purpose")).toEqual(["concentration save"]);
  });
});
