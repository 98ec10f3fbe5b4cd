import { describe, expect, it } from "vitest";
import { withinTime } from "../../src/terminal/time-limit.js";

describe("work under a time limit", () => {
  it("gives its value", () => {
    expect(withinTime(60_000, () => 7)).toEqual({ value: 7 });
  });

  it("is cut off inside an endless loop", () => {
    const loop = () => {
      for (;;);
    };
    expect(withinTime(5, loop)).toBeUndefined();
  });

  it("throws what it throws", () => {
    expect(() => withinTime(60_000, () => JSON.parse("{"))).toThrow(SyntaxError);
  });
});
