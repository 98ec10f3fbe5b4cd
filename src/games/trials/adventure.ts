import { ask, type Asking } from "../../engine/choice.js";
import type { Emit } from "../../engine/events.js";
import type { Random } from "../../engine/dice/random.js";
import type { TrialsResult, TrialsEvent } from "./events.js";
import type { TrialPool } from "./pool.js";
import { NAME, type TrialsChoice, WORD } from "./questions.js";
import type { TrialsScenario } from "./scenario/scenario.js";
import { Traveller } from "./traveller.js";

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
    return this.journey(word, random, emit);
  }

  private journey(word: string, random: Random, emit: Emit<TrialsEvent>): TrialsResult {
    const { health, trials } = this.scenario;
    const traveller = new Traveller(health, this.pool.fitting(word));
    for (let left = trials; left > 0; left--) emit(traveller.face(this.pool.draw(random)));
    return traveller.outcome();
  }
}
