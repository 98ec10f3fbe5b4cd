import { ask, type Asking } from "../../engine/choice.js";
import type { Random } from "../../engine/dice/random.js";
import type { Emit } from "../../engine/events.js";
import type { TrialsEvent, TrialsResult } from "./events.js";
import type { TrialPool } from "./pool.js";
import { NAME, type TrialsChoice, WORD } from "./questions.js";
import type { Trial, TrialsScenario } from "./scenario/scenario.js";

/** The rules. At each `yield*` they wait for an answer, from a person or from the computer. */
export class Adventure {
  constructor(
    private readonly scenario: TrialsScenario,
    private readonly pool: TrialPool,
  ) {}

  *play(random: Random, emit: Emit<TrialsEvent>): Asking<TrialsResult, TrialsChoice> {
    emit({ type: "named", name: yield* ask(NAME) });
    const word = yield* ask({ ...WORD, suggestion: this.pool.firstWord() });
    emit({ type: "described", word });
    emit({ type: "first-challenge", word });
    const failures = this.travel(this.pool.fitting(word), random, emit);
    const healthLeft = this.healthAfter(failures);
    const trialsPassed = this.scenario.trials - failures;
    return { ending: healthLeft > 0 ? "happy" : "bad", healthLeft, trialsPassed };
  }

  /** Says how many trials were failed. */
  private travel(talents: readonly Trial[], random: Random, emit: Emit<TrialsEvent>): number {
    let failures = 0;
    for (let number = 1; number <= this.scenario.trials; number++) {
      const kind = this.pool.draw(random);
      const passed = talents.includes(kind);
      if (!passed) failures++;
      emit({ type: "trial", trial: kind.name, number, passed, health: this.healthAfter(failures) });
    }
    return failures;
  }

  private healthAfter(failures: number): number {
    return Math.max(0, this.scenario.health - failures);
  }
}
