import type { TrialsResult, TrialFaced } from "./events.js";
import type { Trial } from "./scenario/scenario.js";

export class Traveller {
  private faced = 0;
  private passes = 0;

  constructor(
    private health: number,
    private readonly talents: readonly Trial[],
  ) {}

  face(trial: Trial): TrialFaced {
    const passed = this.talents.includes(trial);
    if (passed) this.passes++;
    else this.health = Math.max(0, this.health - 1);
    return { type: "trial", trial: trial.name, number: ++this.faced, passed, health: this.health };
  }

  outcome(): TrialsResult {
    const ending = this.health > 0 ? "happy" : "bad";
    return { ending, healthLeft: this.health, trialsPassed: this.passes };
  }
}
