import type { Outcome } from "../../../engine/events.js";

/** The measures of one game, as they add up. One that never comes up stays out. */
export class GameFigures {
  private readonly figures: Record<string, number> = Object.create(null) as Record<string, number>;

  add(measure: string | undefined, amount = 1): void {
    if (measure !== undefined) this.figures[measure] = (this.figures[measure] ?? 0) + amount;
  }

  outcome(ending: string): Outcome {
    return Object.assign(this.figures, { ending });
  }
}
