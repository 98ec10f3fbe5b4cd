import { heading, type Line, result } from "../../engine/narration.js";
import { capitalised, grouped } from "../../text/words.js";
import type { MeasureResult, Simulation } from "../simulate.js";
import { wilson } from "../statistics.js";
import { type Bin, binsOfNames, binsOfNumbers } from "./bins.js";
import { Figures, simulatedMethod, spaced } from "./figures.js";
import type { Cell, Report, Section } from "./report.js";

/** The arguments that show one of the runs, once its number is added. */
type Example = readonly string[];

export function simulationReport(simulation: Simulation, title: string, example: Example): Report {
  return {
    title,
    method: simulatedMethod(simulation),
    sections: sectionsOf(simulation),
    findings: examples(simulation, example),
    sheet: sheetOf(simulation),
  };
}

function sectionsOf(simulation: Simulation): Section[] {
  const { runs, measures } = simulation;
  const endings = countSection("Endings", "ending", endingBins(simulation), runs);
  const histograms = Object.entries(measures).map(([name, of]) => measureSection(name, of, runs));
  return [endings, ...histograms.filter(({ rows }) => rows.length > 0)];
}

function endingBins({ endings }: Simulation): Bin[] {
  return Object.entries(endings).map(([ending, { count }]) => [ending, count]);
}

function measureSection(name: string, { mean, histogram }: MeasureResult, runs: number): Section {
  const label = spaced(name);
  const counts = Object.entries(histogram);
  if (mean === null) return countSection(capitalised(label), label, binsOfNames(counts), runs);
  const title = `${capitalised(label)} (mean ${Number(mean.toFixed(2))})`;
  return countSection(title, label, binsOfNumbers(counts), runs);
}

function countSection(title: string, labelAxis: string, bins: Bin[], runs: number): Section {
  const points = bins.map(([label, count]) => ({ label, ...wilson(count, runs) }));
  const rows = bins.map((bin) => countRow(bin, runs));
  const chart = { kind: "bars", labelAxis, rateAxis: "share of games", points } as const;
  return { title, columns: [labelAxis, "games", "rate", "95% interval"], rows, chart };
}

function countRow([label, count]: Bin, runs: number): string[] {
  const figures = new Figures(runs);
  const estimate = wilson(count, runs);
  return [label, grouped(count), figures.rate(estimate), figures.interval(estimate)];
}

function examples({ endings }: Simulation, example: Example): Line[] {
  const lines = Object.entries(endings).flatMap(([ending, { exampleRun }]) =>
    exampleRun === null ? [] : [result(`${ending}:`, { command: [...example, `${exampleRun}`] })],
  );
  return [heading("A game of each ending"), ...lines];
}

function sheetOf(simulation: Simulation): Cell[][] {
  const histograms = Object.entries(simulation.measures).flatMap(([name, { mean, histogram }]) =>
    Object.entries(histogram).map(([value, count]) =>
      sheetRow(name, mean === null ? value : Number(value), count, simulation),
    ),
  );
  const endings = endingBins(simulation).map((bin) => sheetRow("ending", ...bin, simulation));
  return [SHEET_HEADER, ...endings, ...histograms];
}

const SHEET_HEADER = ["measure", "value", "count", "rate", "low", "high", "runs", "seed"];

function sheetRow(measure: string, value: Cell, count: number, { runs, seed }: Simulation): Cell[] {
  const { rate, low, high } = wilson(count, runs);
  return [measure, value, count, rate, low, high, runs, seed];
}
