import type { Random } from "../../../engine/dice/random.js";
import type { Outcome } from "../../../engine/events.js";
import type {
  Explainer,
  Explanation,
  FigureWords,
  MeasureCounts,
  Replay,
} from "../../../engine/explanation.js";
import type { SetupWithoutChoices } from "../../../engine/setup.js";
import type { BattleEvent } from "../melee/events.js";
import type { BattleOutcome } from "../domain/events.js";
import type { CastEntry } from "../scenario/cast.js";
import type { Scenario } from "../scenario/scenario.js";
import { Compiler } from "../setup/compiler.js";
import type { BattleParts } from "../setup/parts.js";
import { MeasureIndex } from "./measure-index.js";
import { GameObserver } from "./game-observer.js";

/** Explains a battle from its events alone, so the rules keep no figures for it. */
export class BattleExplainer implements Explainer {
  readonly measures: readonly string[];
  private readonly measureIndex: MeasureIndex;

  constructor(
    private readonly scenario: Scenario,
    private readonly battle: SetupWithoutChoices<BattleEvent, BattleOutcome>,
    parts: BattleParts,
  ) {
    this.measureIndex = new MeasureIndex(scenario, (hero) =>
      poolsOf(hero, new Compiler(scenario, parts)),
    );
    this.measures = this.measureIndex.measures();
  }

  play(random: Random): Outcome {
    const observer = new GameObserver(this.measureIndex);
    return observer.outcome(this.battle.play(random, (event) => observer.see(event)));
  }

  async explain(counts: MeasureCounts, words: FigureWords, replay: Replay): Promise<Explanation> {
    const { BattleExplanation } = await import("./explanation.js");
    return new BattleExplanation(this.measureIndex, counts, words).of(this.scenario, replay);
  }
}

/** Those that a `pools` event gives. */
function poolsOf({ fighter, side }: CastEntry, compiler: Compiler): string[] {
  const pools = compiler.blueprints(fighter, side).flatMap(({ pools }) => pools);
  const kept = pools
    .filter(({ resets, per }) => !resets && per !== "fight")
    .map(({ name }) => name);
  return [...new Set([...kept, ...(fighter.hitDice ? ["hit dice"] : [])])];
}
