import { describe, expect, it } from "vitest";
import { millionthsOf, Percentage } from "../../src/engine/percentage.js";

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

describe("a Percentage", () => {
  it("is made from a number, a text or millionths, and is written with its sign", () => {
    const made = [Percentage.of(12.5), Percentage.parse("12.5"), Percentage.ofMillionths(125_000)];
    expect(made.map((share) => [String(share), share.fraction])).toEqual(
      Array(3).fill(["12.5%", 0.125]),
    );
  });

  it("takes the number 1 for 1%", () => {
    expect(Percentage.of(1).millionths).toBe(10_000);
  });

  it.each([
    [57, 100, 57],
    [29, 100, 29],
    [39, 12, 4],
    [99.9999, 1e9, 999_999_000],
  ])("of %d takes from %d exactly %d, rounded down", (percent, whole, share) => {
    expect(Percentage.of(percent).shareOf(whole)).toBe(share);
  });

  it("exceeds only what is less than its share, without rounding", () => {
    const half = Percentage.of(50);
    expect([half.exceeds(49, 100), half.exceeds(50, 100), half.exceeds(3, 7)]).toEqual([
      true,
      false,
      true,
    ]);
  });

  it("happens with its own chance", () => {
    const below = (draw) => ({ chance: (probability) => draw < probability });
    expect([0.29, 0.31].map((draw) => Percentage.of(30).happens(below(draw)))).toEqual([
      true,
      false,
    ]);
  });
});
