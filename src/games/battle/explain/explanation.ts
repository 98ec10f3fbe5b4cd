import type { Explanation, FigureWords, MeasureCounts } from "../../../engine/explanation.js";
import type { MeasureIndex } from "./measure-index.js";
import { type BattleFigures, figuresOf } from "./figures.js";
import { withNamesakesNumbered } from "./namesakes.js";
import { BattleSummary } from "./summary.js";
import { tablesOf } from "./tables.js";

export function explanationOf(
  measureIndex: MeasureIndex,
  counts: MeasureCounts,
  words: FigureWords,
): Explanation {
  const figures = figuresOf(measureIndex, counts);
  const shown = withNamesakesNumbered(figures, measureIndex);
  const summary = new BattleSummary(shown, counts, words).sentences();
  return { document: figures, summary, tables: tablesOf(shown), examples: examplesOf(figures) };
}

function examplesOf({ typicalRuns }: BattleFigures): Explanation["examples"] {
  return Object.entries(typicalRuns).flatMap(([kind, run]) =>
    run === null ? [] : [{ title: `A typical ${kind}`, run }],
  );
}
