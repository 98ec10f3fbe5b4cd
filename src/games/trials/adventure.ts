import { ask, type Asking } from "../../engine/choice.js";
import type { Emit } from "../../engine/events.js";
import type { Random } from "../../engine/dice/random.js";
import type { Finished, TrialsEvent } from "./events.js";
import type { Pool } from "./pool.js";
import { NAME, type TrialsChoice, WORD } from "./questions.js";
import type { Scenario } from "./scenario.js";
import { Traveller } from "./traveller.js";

/** The rules. At each `yield*` they wait for an answer, and never learn who gave it. */
export class Adventure {
  constructor(
    private readonly scenario: Scenario,
    private readonly pool: Pool,
  ) {}

  *play(random: Random, emit: Emit<TrialsEvent>): Asking<Finished, TrialsChoice> {
    emit({ type: "named", name: yield* ask(NAME) });
    const word = yield* ask({ ...WORD, suggestion: this.pool.firstWord() });
    emit({ type: "described", word });
    emit({ type: "first-challenge", word });
    return this.journey(word, random, emit);
  }

  private journey(word: string, random: Random, emit: Emit<TrialsEvent>): Finished {
    const { health, trials } = this.scenario;
    const traveller = new Traveller(health, this.pool.fitting(word));
    for (let left = trials; left > 0; left--) emit(traveller.face(this.pool.draw(random)));
    return traveller.outcome();
  }
}
