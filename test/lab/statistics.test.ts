import { describe, expect, it } from "vitest";
import { binsOfNames, binsOfNumbers } from "../../src/lab/reports/bins.js";
import { Figures, percent } from "../../src/lab/reports/figures.js";
import { pairedDifference, wilson } from "../../src/lab/statistics.js";
import { Seed } from "../../src/engine/dice/seed.js";

describe("Wilson's interval", () => {
  // Newcombe, "Two-sided confidence intervals for the single proportion", Statistics in Medicine, 1998.
  it.each([
    [81, 263, 0.2553, 0.3662],
    [15, 148, 0.0624, 0.1605],
    [0, 20, 0, 0.1611],
    [1, 29, 0.0061, 0.1718],
  ])("for %i in %i is the published %f to %f", (count, runs, low, high) => {
    expect(wilson(count, runs)).toEqual({
      rate: count / runs,
      low: expect.closeTo(low, 4),
      high: expect.closeTo(high, 4),
    });
  });

  it("reaches 0 and 1 exactly, and never passes them", () => {
    expect([wilson(0, 1000).low, wilson(1000, 1000).high]).toEqual([0, 1]);
  });
});

describe("the interval of a paired difference", () => {
  it("holds the true difference about 95 times in 100", () => {
    // B gains on 8% of runs and loses on 3%.
    const random = new Seed("coverage").dice(0);
    const intervals = Array.from({ length: 2000 }, () => {
      const rolls = Array.from({ length: 300 }, () => random.roll(100));
      return pairedDifference(
        rolls.filter((roll) => roll <= 8).length,
        rolls.filter((roll) => roll > 97).length,
        300,
      );
    });
    const coverage = intervals.filter(({ low, high }) => low <= 0.05 && 0.05 <= high).length / 2000;
    expect(Math.abs(coverage - 0.955)).toBeLessThan(0.02);
  });
});

describe("figures", () => {
  it("give a bound for what never came, or always did", () => {
    const figures = new Figures(1000);
    expect([figures.rate(wilson(0, 1000)), figures.rate(wilson(1000, 1000))]).toEqual([
      "under 0.38%",
      "over 99.62%",
    ]);
  });

  it("never round the rare to 0% or the nearly certain to 100%", () => {
    expect([0.00004, 0.9999, 0.72, 0, 1].map((rate) => percent(rate))).toEqual([
      "0.004%",
      "99.99%",
      "72.0%",
      "0%",
      "100%",
    ]);
  });
});

describe("a histogram", () => {
  it("puts many numbers into round ranges, and loses none", () => {
    const bins = binsOfNumbers(Array.from({ length: 46 }, (_, value) => [String(value), 1]));
    expect(bins.slice(0, 3)).toEqual([
      ["0", 1],
      ["1 to 4", 4],
      ["5 to 9", 5],
    ]);
    expect(bins.reduce((sum, [, count]) => sum + count, 0)).toBe(46);
  });

  it("keeps the commonest names, and counts the rest together", () => {
    const bins = binsOfNames(Array.from({ length: 14 }, (_, at) => [`n${at}`, at + 1]));
    expect([bins[0], bins.at(-1)]).toEqual([
      ["n13", 14],
      ["3 others", 6],
    ]);
  });
});
