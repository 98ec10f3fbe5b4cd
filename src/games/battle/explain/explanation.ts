import type { Explanation, FigureWords, MeasureCounts } from "../../../engine/explanation.js";
import type { Census } from "./census.js";
import { type BattleFigures, figuresOf } from "./figures.js";
import { withNamesakesNumbered } from "./namesakes.js";
import { BattleSummary } from "./summary.js";
import { tablesOf } from "./tables.js";

export function explanationOf(
  census: Census,
  counts: MeasureCounts,
  words: FigureWords,
): Explanation {
  const figures = figuresOf(census, counts);
  const shown = withNamesakesNumbered(figures, census);
  const summary = new BattleSummary(shown, counts, words).sentences();
  return { document: figures, summary, tables: tablesOf(shown), examples: examplesOf(figures) };
}

function examplesOf({ typicalRuns }: BattleFigures): Explanation["examples"] {
  return Object.entries(typicalRuns).flatMap(([kind, run]) =>
    run === null ? [] : [{ title: `A typical ${kind}`, run }],
  );
}
