import { describe, expect, it } from "vitest";
import { binsOfNumbers } from "../../src/lab/reports/bins.js";
import { percent, shortPercent } from "../../src/lab/reports/figures.js";
import { oddsReport } from "../../src/lab/reports/odds-report.js";
import { seriesScale } from "../../src/lab/reports/output/charts/scales.js";
import { csvOf } from "../../src/lab/reports/output/csv.js";
import { summaryOf } from "../../src/lab/reports/summary.js";
import { sweepReport } from "../../src/lab/reports/sweeps/sweep-report.js";
import { tuningReport } from "../../src/lab/reports/sweeps/tuning-report.js";
import { exactly, wilson } from "../../src/lab/statistics.js";
import { TuningTarget } from "../../src/lab/sweeping/target.js";

const rowOf = (value) => ({
  values: [value],
  endings: { win: exactly(0.25), loss: exactly(0.75), draw: exactly(0) },
  measures: { total: { mean: 3, low: 3, high: 3 } },
  possibleEndings: ["win", "loss"],
});
const sweepOf = (values) => ({
  method: "exact",
  paths: ["x"],
  rows: values.map(rowOf),
  noEffect: [],
});

describe("a report", () => {
  it.each([
    [0, "0%"],
    [3e-7, "0.00003%"],
    [1e-30, "under 0.0000000001%"],
    [1 - 1e-15, "over 99.9999999999%"],
  ])("prints a chance of %d as %s", (chance, text) => expect(percent(chance)).toBe(text));

  it.each([
    [exactly(0), "0%"],
    [exactly(0.001), "<1%"],
    [exactly(0.854), "85%"],
    [wilson(0, 100), "<4%"],
    [wilson(100, 100), ">96%"],
  ])("shortens %j to %s in a wide grid", (estimate, text) => {
    expect(shortPercent({ ...estimate, value: estimate.rate }, 0)).toBe(text);
  });

  it("leaves out of its tables an ending that cannot be, and keeps it in the sheet", () => {
    const { sections, sheet } = oddsReport(
      { endings: { win: 1, loss: 0, draw: 0 }, measures: {} },
      "",
      ["win", "loss"],
    );
    expect(sections[0].rows.map(([ending]) => ending)).toEqual(["win", "loss"]);
    expect(sheet).toContainEqual(["ending", "draw", 0]);
    expect(sweepReport(sweepOf([1]), "").sections[0].columns).toEqual(["value", "win", "loss"]);
  });

  it.each([
    [[1, 2, 10], "curves"],
    [["0%", "5%"], "curves"],
    [["axe", "bow"], "bars"],
    [["1d6", "2d6"], "bars"],
    [[3, 1, 2], "bars"],
  ])("draws the values %j as %s", (values, kind) => {
    expect(sweepReport(sweepOf(values), "").sections[0].chart.kind).toBe(kind);
  });

  it.each([7, 9, 30])("has a colour for each of %i endings", (length) => {
    const { range } = seriesScale(Array.from({ length }, (_, at) => `ending ${at}`));
    expect(new Set(range.slice(0, length)).size).toBe(length);
  });

  it("puts a bin of fractions in the range that it starts", () => {
    const bins = [
      ["0", 1],
      ["0.3", 2],
      ["1", 4],
    ];
    expect(binsOfNumbers(bins, 0.01)).toEqual([
      ["0 to 0.1", 1],
      ["0.3 to 0.4", 2],
      ["1 to 1.1", 4],
    ]);
  });

  it("names what a few rows leave out, and counts it for many", () => {
    const lacking = (names) => {
      const rows = names.map((name) => ({
        ...rowOf(name),
        leftOut: [{ name, leftOut: ["Flight", "Luck"] }],
      }));
      return sweepReport({ ...sweepOf([]), rows }, "");
    };
    expect(lacking(["Bat", "Imp"]).lead[0].text).toContain("Imp: without Flight and Luck");
    const many = lacking([..."abcdefghijk"]);
    expect(many.sections[0].rows[0].at(-1)).toBe("2");
    expect(many.sections.at(-1).rows).toContainEqual(["k", "Flight, Luck"]);
  });

  it("says once what its scenarios share, and labels the rest", () => {
    const lines = summaryOf([
      { label: "A", rules: "no armour; hero first" },
      { label: "B", rules: "no armour; foe first" },
    ]);
    expect(lines.map(({ text }) => text)).toEqual([
      "Rules: no armour.",
      "A: hero first.",
      "B: foe first.",
    ]);
  });
});

describe("a sheet", () => {
  it("has its measures after every column that scripts know", () => {
    const swept = sweepOf([1]);
    const target = new TuningTarget({ kind: "ending", name: "win" }, 0.3);
    const [header] = tuningReport({ ...swept, target, best: swept.rows }, "").sheet;
    expect(header.slice(7).join()).toBe(
      "draw,draw low,draw high,error,method,runs,seed,best,total,total low,total high",
    );
  });

  it("of interrupted work is marked partial on every row", () => {
    const sheet = [["a"], [1], [2]];
    expect(csvOf({ sheet, isPartial: true })).toBe("\uFEFFa,partial\r\n1,yes\r\n2,yes\r\n");
    expect(csvOf({ sheet, isPartial: false })).toBe("\uFEFFa\r\n1\r\n2\r\n");
  });
});
