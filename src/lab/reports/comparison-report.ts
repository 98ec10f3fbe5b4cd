import { isDeepStrictEqual } from "node:util";
import { heading, type Line, result } from "../../engine/narration.js";
import type { Comparison } from "../compare.js";
import type { Difference } from "../paired.js";
import { excludesZero, wilson } from "../statistics.js";
import { decimal, Figures, signed, simulatedMethod } from "./figures.js";
import type { Cell, LabReport, Section } from "./report.js";

type Labelled = Comparison & { readonly difficulty?: Readonly<Record<"a" | "b", string>> };
type Body = Pick<LabReport, "lead" | "sections" | "findings">;
type Named = [name: string, found: Difference];

const COLUMNS = ["A", "B", "B minus A", "95% interval"];
const CHART = { kind: "differences", labelAxis: "ending", valueAxis: "B minus A" } as const;
const FIGURES = ["a", "b", "difference", "low", "high"] as const;

/** For a party, in a game master's words. */
const WORDS: Readonly<Record<string, string>> = {
  anyDown: "someone drops",
  anyDeath: "someone dies",
  kills: "foes killed",
  healthLeft: "health left",
  fallen: "heroes at 0",
  deaths: "heroes dead",
};

export function comparisonReport(found: Labelled, title: string, possible: string[]): LabReport {
  const method = `${simulatedMethod(found, " of each")} Rates differ by percentage points.`;
  const isShown = ([name, { a, b }]: Named): boolean => a + b > 0 || possible.includes(name);
  const endings = Object.entries(found.endings).filter(isShown);
  const figures = found.difficulty ? partyFigures(found, endings) : anyFigures(found, endings);
  return { title, method, ...figures, sheet: sheetOf(found) };
}

function anyFigures(
  { measures, runs }: Comparison,
  endings: Named[],
  means = Object.entries(measures),
): Body {
  const sections = [endingSection(endings, runs), ...measureSections(means)];
  return { sections, findings: verdicts(endings, means) };
}

/** The chances stand with the endings, and those at 0 are left out where they are just the dead. */
function partyFigures(found: Labelled, endings: Named[]): Body {
  const { anyDown, anyDeath, fallen, ...others } = found.measures;
  const isNews = !isDeepStrictEqual(fallen, others.deaths);
  const means = inWords({ ...others, fallen: isNews ? fallen : undefined });
  const { a, b } = found.difficulty ?? {};
  const figures = anyFigures(found, [...endings, ...inWords({ anyDown, anyDeath })], means);
  return { lead: [result(`Difficulty: A is ${a}, and B is ${b}.`)], ...figures };
}

function inWords(measures: Partial<Comparison["measures"]>): Named[] {
  return Object.entries(measures).flatMap(([key, found]): Named[] =>
    found ? [[WORDS[key] ?? key, found]] : [],
  );
}

function endingSection(endings: readonly Named[], runs: number): Section {
  const rows = endings.map(([ending, found]) => [ending, ...rateCells(found, runs)]);
  const points = endings.map(([label, found]) => ({ ...found, label, value: found.difference }));
  return { title: "Endings", columns: ["ending", ...COLUMNS], rows, chart: { ...CHART, points } };
}

function rateCells(found: Difference, runs: number): string[] {
  const figures = new Figures(runs);
  const rates = [found.a, found.b].map((rate) =>
    figures.rate(wilson(Math.round(rate * runs), runs)),
  );
  return [...rates, figures.points(found.difference), figures.pointsInterval(found)];
}

function measureSections(measures: readonly Named[]): Section[] {
  const rows = measures.map(([name, found]) => [name, ...meanCells(found)]);
  return rows.length > 0 ? [{ title: "Means", columns: ["measure", ...COLUMNS], rows }] : [];
}

function meanCells({ a, b, difference, low, high }: Difference): string[] {
  return [decimal(a), decimal(b), signed(difference), `${signed(low)} to ${signed(high)}`];
}

function verdicts(endings: readonly Named[], measures: readonly Named[]): Line[] {
  return [
    heading("Is it real?"),
    ...endings.map((each) => verdict(each, "more likely", "less likely")),
    ...measures.map((each) => verdict(each, "higher", "lower")),
  ];
}

function verdict([name, found]: Named, above: string, below: string): Line {
  if (found.low === 0 && found.high === 0) return result(`${name}: the same on every run.`);
  if (!excludesZero(found)) return result(`${name}: too close to tell.`);
  return result(`${name}: really ${found.difference > 0 ? above : below} in B.`);
}

/** A row for each ending. The measures are further columns, the same on every row. */
function sheetOf({ endings, measures, runs, seed }: Comparison): Cell[][] {
  const titles = Object.keys(measures).flatMap((name) => FIGURES.map((each) => `${name} ${each}`));
  const shared = [runs, seed, ...Object.values(measures).flatMap(figuresOf)];
  const rows = Object.entries(endings).map(([name, its]) => [name, ...figuresOf(its), ...shared]);
  return [["ending", ...FIGURES, "runs", "seed", ...titles], ...rows];
}

function figuresOf(found: Difference): number[] {
  return FIGURES.map((name) => found[name]);
}
