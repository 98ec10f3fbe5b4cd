import type { Random } from "../../../engine/dice/random.js";
import type { Outcome } from "../../../engine/events.js";
import type {
  Explainer,
  Explanation,
  FigureWords,
  MeasureCounts,
} from "../../../engine/explanation.js";
import type { SetupWithoutChoices } from "../../../engine/setup.js";
import type { BattleEvent } from "../melee/events.js";
import type { BattleOutcome } from "../domain/events.js";
import type { Scenario } from "../scenario/scenario.js";
import { MeasureIndex } from "./measure-index.js";
import { GameObserver } from "./game-observer.js";

/** Explains a battle from its events alone, so the rules keep no figures for it. */
export class BattleExplainer implements Explainer {
  readonly measures: readonly string[];
  private readonly measureIndex: MeasureIndex;

  constructor(
    scenario: Scenario,
    private readonly battle: SetupWithoutChoices<BattleEvent, BattleOutcome>,
  ) {
    this.measureIndex = new MeasureIndex(scenario);
    this.measures = this.measureIndex.measures();
  }

  play(random: Random): Outcome {
    const observer = new GameObserver(this.measureIndex);
    return observer.outcome(this.battle.play(random, (event) => observer.see(event)));
  }

  async explain(counts: MeasureCounts, words: FigureWords): Promise<Explanation> {
    const { explanationOf } = await import("./explanation.js");
    return explanationOf(this.measureIndex, counts, words);
  }
}
