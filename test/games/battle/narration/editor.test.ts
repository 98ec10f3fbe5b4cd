import { describe, expect, it } from "vitest";
import { told } from "./telling.js";

/** Ada strikes first for 5, and the goblin answers for 2, until it falls in round 3. */
function storyOf(ada, goblin = {}, more = {}) {
  const party = [
    { name: "Ada", health: 30, damage: 5, ...ada },
    { name: "Ben", health: 30, actions: [] },
  ];
  const enemies = [{ name: "Goblin", health: 15, damage: 2, ...goblin }];
  return told({ party, enemies, rules: { preset: "plain" }, ...more }).text;
}

const rally = (keys) => ({ actions: [{ name: "rally", uses: 1, bonus: true, ...keys }] });

describe("an action that is set off", () => {
  it("is named in the change that it makes, and has no line of its own", () => {
    const text = storyOf({ actions: [{ name: "flair", on: "about to hit", extra: 1 }] });
    expect(text).toMatch(/^Ada adds 1 damage \(flair\)\.$/m);
    expect(text).not.toContain("uses flair");
  });

  it("is no aimed blow when it simply hurts", () => {
    const text = storyOf({}, { actions: [{ name: "thorns", on: "was hit", damage: 1 }] });
    expect(text).toMatch(/^Ada is hurt \(thorns\)\. Ada takes 1: 29 left\.$/m);
  });

  it("keeps its line when nothing else would show it", () => {
    const actions = [{ name: "breathe", on: "turn end", gain: { wind: 1 } }];
    const text = storyOf({ pools: { wind: { size: 9, start: 0 } }, actions });
    expect(text).toMatch(/^Ada uses breathe\.$/m);
  });
});

describe("a status", () => {
  const status = { name: "braced", turns: 1, armor: 1 };

  it("comes and goes untold when it is its bearer's own brief doing", () => {
    const text = storyOf(rally({ to: "self", status }));
    expect(text).toContain("Ada uses rally.");
    expect(text).not.toContain("braced");
  });

  it("is told for each who gets it, when there are several", () => {
    const text = storyOf(rally({ to: "allies", targets: "all", status }));
    expect(text).toContain("Ada is braced.\nBen is braced.");
  });

  it("is told to end when it has lasted", () => {
    const text = storyOf(rally({ to: "self", status: { ...status, turns: 3 } }), { health: 20 });
    expect(text).toContain("Ada is no longer braced.");
  });

  it("is left out when it only keeps count", () => {
    const counting = (traits) => storyOf(rally({ status: "marked" }), {}, { traits });
    expect(counting([{ name: "marked", stacks: true }])).not.toContain("marked");
    expect(counting([{ name: "marked", armor: -1 }])).toContain("Goblin is marked.");
  });
});

it("says what a shield took of a blow, which its target's health does not show", () => {
  expect(storyOf({ shield: 1 })).toMatch(/1 absorbed\. Ada takes 2: 29 left\./);
});
