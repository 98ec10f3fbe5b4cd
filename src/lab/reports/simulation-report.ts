import { heading, type Line, result } from "../../engine/narration.js";
import { capitalised, grouped, spaced } from "../../text/words.js";
import type { MeasureResult, Simulation } from "../simulate.js";
import { type MeanEstimate, NO_MEAN, wilson } from "../statistics.js";
import { type Bin, binsOfNames, binsOfNumbers } from "./bins.js";
import { decimal, Figures, ratePoint, simulatedMethod } from "./figures.js";
import type { Cell, LabReport, Section } from "./report.js";

export interface EndingContext {
  readonly title: string;
  readonly possibleEndings: readonly string[];
  /** The arguments that show one of the runs, once its number is added. */
  readonly example: readonly string[];
}

export interface SimulationContext extends EndingContext {
  /** A measure's value in words, such as a seat's player. */
  readonly nameOf: (measure: string, value: string) => string;
}

type EndingCounts = Pick<Simulation, "endings" | "runs">;
type SheetBin = readonly [value: Cell, count: number];

const COUNT_COLUMNS = ["measure", "value", "count", "rate", "low", "high", "runs", "seed"];
const MEAN_COLUMNS = ["mean", "mean low", "mean high"];

export function simulationReport(simulation: Simulation, context: SimulationContext): LabReport {
  return {
    title: context.title,
    method: simulatedMethod(simulation),
    sections: [endingSection(simulation, context), ...measureSections(simulation, context)],
    findings: examples(simulation, context),
    sheet: sheetOf(simulation),
  };
}

export function endingSection(
  simulation: EndingCounts,
  { possibleEndings }: EndingContext,
): Section {
  const isShown = ([name, count]: Bin): boolean => count > 0 || possibleEndings.includes(name);
  return countSection("Endings", "ending", endingBins(simulation).filter(isShown), simulation.runs);
}

function endingBins({ endings }: EndingCounts): Bin[] {
  return Object.entries(endings).map(([ending, { count }]) => [ending, count]);
}

function measureSections({ measures, runs }: Simulation, context: SimulationContext): Section[] {
  const sections = Object.entries(measures).map(([name, measure]) =>
    countSection(titleOf(name, measure), spaced(name), binsOf(name, measure, context), runs),
  );
  return sections.filter(({ rows }) => rows.length > 0);
}

function titleOf(name: string, { mean, low, high }: MeanEstimate): string {
  const title = capitalised(spaced(name));
  if (mean === null) return title;
  if (low === null || high === null || low === high) return `${title} (mean ${decimal(mean)})`;
  return `${title} (mean ${decimal(mean)}, 95% interval ${decimal(low)} to ${decimal(high)})`;
}

function binsOf(name: string, measure: MeasureResult, { nameOf }: SimulationContext): Bin[] {
  const counts = Object.entries(measure.histogram);
  if (measure.mean !== null) return binsOfNumbers(counts, measure.binWidth);
  return binsOfNames(counts.map(([value, count]) => [nameOf(name, value), count]));
}

function countSection(title: string, labelAxis: string, bins: Bin[], runs: number): Section {
  const points = bins.map(([label, count]) => ratePoint(label, wilson(count, runs)));
  const rows = bins.map((bin) => countRow(bin, runs));
  const chart = { kind: "bars", labelAxis, valueAxis: "share of games", points } as const;
  return { title, columns: [labelAxis, "games", "rate", "95% interval"], rows, chart };
}

function countRow([label, count]: Bin, runs: number): string[] {
  const figures = new Figures(runs);
  const estimate = wilson(count, runs);
  return [label, grouped(count), figures.rate(estimate), figures.interval(estimate)];
}

function examples({ endings }: Simulation, { example }: SimulationContext): Line[] {
  const lines = Object.entries(endings).flatMap(([ending, { exampleRun }]) =>
    exampleRun === null ? [] : [result(`${ending}:`, { command: [...example, `${exampleRun}`] })],
  );
  return [heading("A game of each ending"), ...lines];
}

function sheetOf(simulation: Simulation): Cell[][] {
  const endings = endingBins(simulation).map((bin) => sheetRow("ending", bin, simulation));
  const histograms = Object.entries(simulation.measures).flatMap(([name, measure]) =>
    typedBins(measure).map((bin) => sheetRow(name, bin, simulation, measure)),
  );
  return [[...COUNT_COLUMNS, ...MEAN_COLUMNS], ...endings, ...histograms];
}

function typedBins({ mean, histogram }: MeasureResult): SheetBin[] {
  const counts = Object.entries(histogram);
  return mean === null ? counts : counts.map(([value, count]) => [Number(value), count]);
}

function sheetRow(name: string, bin: SheetBin, simulation: Simulation, summary = NO_MEAN): Cell[] {
  const { runs, seed } = simulation;
  const { rate, low, high } = wilson(bin[1], runs);
  return [name, ...bin, rate, low, high, runs, seed, summary.mean, summary.low, summary.high];
}
