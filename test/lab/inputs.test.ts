import { describe, expect, it } from "vitest";
import { valuesIn } from "../../src/api/inputs/range.js";
import { MetricReader } from "../../src/api/inputs/metrics.js";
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
    ["{dc: 10, ability: dex},[a, b]", ["{dc: 10, ability: dex}", "[a, b]"]],
    ['"Bear, polar",Rat (big, wet)', ["Bear, polar", "Rat (big, wet)"]],
    ["2..5,1d6", ["2..5", "1d6"]],
    ["{damage: 2..5}", ["{damage: 2..5}"]],
  ])("%s is %j", (text, values) => {
    expect(valuesIn(text, "here")).toEqual(values);
  });

  it.each([
    ["5..1", "lower end"],
    ["1..5:0", "step"],
    ["1..999999", "limit"],
    ["a..b", "write a range"],
    ["1,,2", "empty"],
    ["{a: 1,2", "bracket"],
  ])("%s is refused", (text, cause) => expect(() => valuesIn(text, "here")).toThrow(cause));
});

describe("a wanted figure", () => {
  const metrics = new MetricReader({
    endings: ["victory", "hero-dead"],
    measures: ["healthLeft", "winner"],
    labels: ["winner"],
  });
  const expectation = (text) => metrics.expectations([text])[0];

  it.each([
    ["victory=1.1..57%", "ending", 11 / 1000, 57 / 100],
    ["victory=60%..", "ending", 0.6, Infinity],
    ["Hero dead=..5%", "ending", -Infinity, 0.05],
    ["health left=0.5..4", "measure", 0.5, 4],
    ["healthLeft=-2..", "measure", -2, Infinity],
  ])("%s is a range of an %s from %d to %d", (text, kind, least, most) => {
    expect(expectation(text)).toMatchObject({ metric: { kind }, least, most });
  });

  it.each([
    ["victory=..", "write the range like"],
    ["victory=80%", "write the range like"],
    ["victory=1..2..3%", "not a percentage"],
    ["healthLeft=5..3", "lower end"],
    ["healthLeft=3..5%", "plain number"],
    ["winner=0..1", "no mean"],
  ])("the range %s is refused", (text, cause) => expect(() => expectation(text)).toThrow(cause));

  it.each([
    ["victroy=80%", "did you mean victory"],
    ["victory=0.8", "ambiguous"],
    ["victory=120%", "not a percentage"],
    ["80%", "write it like"],
  ])("the target %s is refused", (text, cause) => {
    expect(() => metrics.target(text)).toThrow(cause);
  });
});
