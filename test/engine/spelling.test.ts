import { describe, expect, it } from "vitest";
import { advice, nearMiss, quoted, normalizeKey } from "../../src/text/spelling.js";

describe("a word", () => {
  it("is the same in any letter case, width or spacing", () => {
    expect(
      ["heroCap", "Hero cap", "hero_cap", "HERO-CAP", "ｈｅｒｏcap"].map(normalizeKey),
    ).toEqual(Array(5).fill("herocap"));
  });

  it.each([
    ["helth", "health"],
    ["naem", "name"],
    ["amount", "count"],
    ["health +1", undefined],
    ["cost", undefined],
    ["notes", undefined],
    ["heath!", "health"],
    ["hpmax", undefined],
    ["keyboard", undefined],
    ["name tag", undefined],
    ["nxmx", undefined],
    ["htlaeh", undefined],
  ])("%s is a slip for %s", (typed, meant) => {
    expect(nearMiss(typed, ["name", "count", "health", "hp", "key"])).toBe(meant);
  });

  it("is taken for the nearest of several", () => {
    expect(nearMiss("guards", ["boards", "guard", "guides"])).toBe("guard");
    expect(nearMiss("guards", ["guard", "boards"])).toBe("guard");
  });

  it("is quoted, and cut short past 60 characters", () => {
    expect([60, 61].map((length) => quoted("x".repeat(length)))).toEqual([
      `"${"x".repeat(60)}"`,
      `"${"x".repeat(57)}..."`,
    ]);
  });
});

describe("advice", () => {
  const numbers = (length) => Array.from({ length }, (_, at) => `${at + 1}`);

  it("names the word that was meant, or else up to twelve choices", () => {
    expect(advice("helth", ["health"])).toBe("did you mean health?");
    expect(advice("sword", [])).toBe("there is nothing to choose from.");
    expect(advice("sword", numbers(12))).toBe(
      "choose from 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11 and 12.",
    );
    expect(advice("sword", numbers(13))).toMatch(/ 11, 12 and more\.$/);
  });
});
