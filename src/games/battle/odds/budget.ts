import { refuse } from "../../../engine/refusal.js";

/** Refuses a piece of work before it starts, when the whole would take too long. */
export class WorkBudget {
  /** `left` counts multiplications. A billion take about a second. */
  constructor(private left: number) {}

  spend(work: number): void {
    this.left -= work;
    if (this.left < 0) refuseAsTooLarge();
  }
}

export function refuseAsTooLarge(): never {
  refuse("This scenario is too large to solve exactly.");
}
