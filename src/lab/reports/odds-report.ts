import type { Odds } from "../../engine/setup.js";
import { total } from "../../engine/total.js";
import { capitalised, spaced } from "../../text/words.js";
import { exactly } from "../statistics.js";
import { type Bin, binsOfNumbers } from "./bins.js";
import { decimal, EXACT, percent, ratePoint } from "./figures.js";
import type { Cell, LabReport, Section } from "./report.js";

export function oddsReport(odds: Odds, title: string, possibleEndings: string[]): LabReport {
  const isShown = ([name, chance]: Bin): boolean => chance > 0 || possibleEndings.includes(name);
  const endings = chanceSection("Endings", "ending", Object.entries(odds.endings).filter(isShown));
  const measures = Object.entries(odds.measures).map(([name, of]) => measureSection(name, of));
  const sections = [endings, ...measures.filter(({ rows }) => rows.length > 0)];
  return { title, method: EXACT, sections, findings: [], sheet: sheetOf(odds) };
}

function measureSection(name: string, chances: readonly number[]): Section {
  const bins = possible(chances).map(([value, chance]): Bin => [String(value), chance]);
  const mean = total(possible(chances), ([value, chance]) => value * chance);
  const title = `${capitalised(spaced(name))} (mean ${decimal(mean)})`;
  return chanceSection(title, spaced(name), binsOfNumbers(bins));
}

function chanceSection(title: string, labelAxis: string, bins: readonly Bin[]): Section {
  const points = bins.map(([label, chance]) => ratePoint(label, exactly(chance)));
  const rows = bins.map(([label, chance]) => [label, percent(chance)]);
  const chart = { kind: "bars", labelAxis, valueAxis: "chance", points } as const;
  return { title, columns: [labelAxis, "chance"], rows, chart };
}

function sheetOf({ endings, measures }: Odds): Cell[][] {
  const endingRows = Object.entries(endings).map((entry) => ["ending", ...entry]);
  const measureRows = Object.entries(measures).flatMap(([name, chances]) =>
    possible(chances).map((entry) => [name, ...entry]),
  );
  return [["measure", "value", "chance"], ...endingRows, ...measureRows];
}

function possible(chances: readonly number[]): [value: number, chance: number][] {
  return [...chances.entries()].filter(([, chance]) => chance > 0);
}
