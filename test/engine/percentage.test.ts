import { describe, expect, it } from "vitest";
import { millionthsOf } from "../../src/engine/percentage.js";

describe("a percentage", () => {
  it.each([
    ["39%", 390_000],
    [" 39 ", 390_000],
    ["0", 0],
    ["1%", 10_000],
    ["1.5", 15_000],
    ["100  %", 1e6],
    [".25%", 2500],
    ["33.333300%", 333_333],
  ])("%j is %i millionths", (text, millionths) => expect(millionthsOf(text)).toBe(millionths));

  it.each(["", "-5%", "x5%", "5%x", "100.1%", "0.00001%", "5,5%"])("%j is refused", (text) => {
    expect(() => millionthsOf(text)).toThrow(`"${text}" is not a percentage`);
  });

  it.each([
    ["0.07", "0.07% or 7%"],
    ["1", "1% or 100%"],
  ])("%s could be a fraction, and is refused", (text, choice) => {
    expect(() => millionthsOf(text)).toThrow(`${text} is ambiguous: write ${choice}`);
  });
});
