import { describe, expect, it } from "vitest";
import { SENTENCES } from "../../../../src/games/battle/language/sentences.js";

const nameOf = (id) => ({ 1: "Ann", 2: "Orc" })[id] ?? `Imp ${id}`;

function tell(type, event) {
  const sentences = SENTENCES.find((table) => table[type]);
  return sentences[type]({ type, ...event }, nameOf);
}

describe("the abilities tell", () => {
  const gain = { actor: 2, target: 1, amount: 1200, health: 7 };
  const venom = { actor: 1, target: 2, status: "venom" };
  const crowd = (length) => Array.from({ length }, (_, at) => at + 1);

  it.each([
    ["healed", /Ann .*1,200/, gain],
    ["regenerated", /Ann .*1,200/, gain],
    ["rested", /Ann .*1,200/, gain],
    ["rested", /Ann rests/, { ...gain, amount: 0 }],
    ["rest-started", /rest/, {}],
    ["recharged", /Orc .*breath/, { actor: 2, name: "breath" }],
    ["initiative", /Orc and Ann/, { order: [2, 1] }],
    ["initiative", /Imp 11 and Imp 12\./, { order: crowd(12) }],
    ["initiative", /Imp 12 and the rest/, { order: crowd(13) }],
    ["surprised", /party is surprised/, { side: "hero" }],
    ["surprised", /enemies are surprised/, { side: "foe" }],
    ["status-gained", /Orc .*venom/, venom],
    ["status-avoided", /Orc .*missed.*venom/, { ...venom, cause: "missed" }],
    ["status-avoided", /Orc .*saves.*venom/, { ...venom, cause: "saved" }],
    ["status-avoided", /Orc .*immune.*venom/, { ...venom, cause: "immune" }],
    ["status-avoided", /does not get "venom"/, { ...venom, cause: "saved" }],
    ["status-gained", /Orc is poisoned/, { ...venom, status: "poisoned" }],
    ["status-avoided", /is not prone/, { ...venom, status: "prone", cause: "saved" }],
    ["status-ended", /Orc is no longer dazed/, { ...venom, status: "dazed", cause: "expired" }],
    ["status-gained", /Orc .*"speed"/, { ...venom, status: "speed" }],
    ["status-gained", /Orc .*"the cursed"/, { ...venom, status: "the cursed" }],
    ["status-gained", /Orc .*"cursed eye"/, { ...venom, status: "cursed eye" }],
    ["status-ended", /Orc saves.*no longer.*venom/, { ...venom, cause: "shaken" }],
    ["status-ended", /Orc no longer.*venom/, { ...venom, cause: "expired" }],
    ["bled", /Orc .*3 .*venom/, { ...venom, damage: 3, health: 9 }],
    ["turn-skipped", /Ann .*venom/, venom],
  ])("%s as %s", (type, sentence, event) => {
    expect(tell(type, event)).toMatch(sentence);
  });
});
