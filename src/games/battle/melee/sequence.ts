import type { Formula, Scene } from "./creature.js";
import type { Routine, Step } from "./step.js";

interface Entry {
  readonly step: Step;
  readonly when: Formula;
}

/** Steps one after another, each only if its test holds by then. */
export class Sequence implements Routine {
  /** `gate` is a first step that must have somebody to go to, or the whole is not ready. */
  constructor(
    private readonly entries: readonly Entry[],
    private readonly gate?: Step,
  ) {}

  matters(scene: Scene): boolean {
    if (this.gate && !this.gate.hasTarget(scene)) return false;
    for (const { step, when } of this.entries)
      if (when(scene) !== 0 && step.matters(scene)) return true;
    return false;
  }

  couldMatter(scene: Scene): boolean {
    return this.entries.some(({ step }) => step.matters(scene));
  }

  perform(scene: Scene): void {
    for (const { step, when } of this.entries) if (when(scene) !== 0) step.perform(scene);
  }
}
