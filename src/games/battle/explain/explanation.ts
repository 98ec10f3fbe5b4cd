import type {
  Explanation,
  FigureWords,
  MeasureCounts,
  Replay,
} from "../../../engine/explanation.js";
import type { Scenario } from "../scenario/scenario.js";
import { countsLosses } from "../setup/melees.js";
import { type BattleFigures, figuresOf } from "./figures.js";
import type { MeasureIndex } from "./measure-index.js";
import { withNamesakesNumbered } from "./namesakes.js";
import { type PartyFigures, WhatIf } from "./party-figures.js";
import { Reasons } from "./reasons.js";
import { BattleSummary } from "./summary.js";
import { tablesOf } from "./tables.js";
import { Verdict } from "./verdict.js";

/** Turns the counts of one scenario's games into figures, sentences and tables. */
export class BattleExplanation {
  private readonly figures: BattleFigures;
  private readonly shown: BattleFigures;

  constructor(
    private readonly index: MeasureIndex,
    private readonly counts: MeasureCounts,
    private readonly words: FigureWords,
  ) {
    this.figures = figuresOf(index, counts);
    this.shown = withNamesakesNumbered(this.figures, index);
  }

  async of(scenario: Scenario, replay: Replay): Promise<Explanation> {
    const { figures, shown, counts, words } = this;
    const summary = new BattleSummary(shown, counts, words);
    const common = { tables: tablesOf(shown), examples: examplesOf(figures) };
    if (!countsLosses(scenario))
      return { ...common, summary: summary.sentences(), document: figures };
    const party = await new WhatIf(scenario, counts, replay).figures(figures, this.index);
    const document = { ...party, ...figures };
    return { ...common, ...this.counsel(party), summary: summary.unclaimed(), document };
  }

  /** These take the place of the summary, and say each thing once. */
  private counsel(party: PartyFigures): Pick<Explanation, "verdict" | "advice"> {
    const { shown, words } = this;
    const verdict = new Verdict(party, shown, words).lines();
    const points = new Reasons(shown, words).advice(party.fresh);
    return { verdict, advice: points.filter((point) => !verdict.join().includes(point)) };
  }
}

function examplesOf({ typicalRuns }: BattleFigures): Explanation["examples"] {
  return Object.entries(typicalRuns).flatMap(([kind, run]) =>
    run === null ? [] : [{ title: `A typical ${kind}`, run }],
  );
}
