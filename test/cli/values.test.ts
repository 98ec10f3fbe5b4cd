import { describe, expect, it } from "vitest";
import { valuesIn } from "../../src/cli/range.js";
import { expectations, target } from "../../src/cli/rates.js";
import { wholeNumber } from "../../src/api/values.js";

describe("--runs", () => {
  it.each(["1000000", "1e6", "1_000_000", "1,000,000", "0.1E7"])(
    "reads %s as a million",
    (text) => {
      expect(wholeNumber("runs", text)).toBe(1_000_000);
    },
  );

  it.each(["10x", "0", "-5", "1.5", "", "1,5", "0x10", "1e10"])("refuses %j", (text) => {
    expect(() => wholeNumber("runs", text)).toThrow(
      "must be a whole number from 1 to 1,000,000,000",
    );
  });
});

describe("a range", () => {
  it.each([
    ["8..11", ["8", "9", "10", "11"]],
    ["-1..1", ["-1", "0", "1"]],
    ["1..10:4", ["1", "5", "9", "10"]],
    ["0.1..0.3:0.1", ["0.1", "0.2", "0.3"]],
    ["0%..100%:50%", ["0%", "50%", "100%"]],
    ["5..5", ["5"]],
    ["1d6, 2d6,007", ["1d6", "2d6", "007"]],
  ])("%s is %j", (text, values) => {
    expect(valuesIn(text, "here")).toEqual(values);
  });

  it.each([
    ["5..1", "lower end"],
    ["1..5:0", "step"],
    ["1..999999", "limit"],
    ["a..b", "write a range"],
    ["1,,2", "empty"],
  ])("%s is refused", (text, cause) => expect(() => valuesIn(text, "here")).toThrow(cause));
});

describe("a wanted rate", () => {
  const endings = ["victory", "hero-dead"];

  it("includes its ends without rounding error", () => {
    expect(expectations({ expect: ["victory=1.1..57%"] }, endings)).toMatchObject([
      { least: 11 / 1000, most: 57 / 100 },
    ]);
  });

  it.each([
    ["victroy=80%", "did you mean victory"],
    ["victory=0.8", "ambiguous"],
    ["victory=120%", "not a percentage"],
    ["80%", "write it like"],
  ])("%s is refused", (text, cause) => expect(() => target(text, endings)).toThrow(cause));
});
