import type { Outcome } from "../../../engine/events.js";

/** Accumulates the measures of one game. A measure that is never added to is absent. */
export class GameFigures {
  private readonly figures: Record<string, number> = Object.create(null) as Record<string, number>;

  add(measure: string | undefined, amount = 1): void {
    if (measure !== undefined) this.figures[measure] = (this.figures[measure] ?? 0) + amount;
  }

  outcome(ending: string): Outcome {
    return Object.assign(this.figures, { ending });
  }
}
