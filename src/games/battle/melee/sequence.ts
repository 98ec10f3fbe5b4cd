import type { Scene } from "./creature.js";
import type { Routine, Step } from "./step.js";

/** Steps one after another, each only if its test holds by then. */
export class Sequence implements Routine {
  /** `gate` is a first step that must have somebody to go to, or the whole is not ready. */
  constructor(
    private readonly steps: readonly Step[],
    private readonly gate?: Step,
  ) {}

  matters(scene: Scene): boolean {
    if (this.gate && !this.gate.hasTarget(scene)) return false;
    for (const step of this.steps) if (step.isDue(scene) && step.matters(scene)) return true;
    return false;
  }

  couldMatter(scene: Scene): boolean {
    return this.steps.some((step) => step.matters(scene));
  }

  perform(scene: Scene): void {
    for (const step of this.steps) if (step.isDue(scene)) step.perform(scene);
  }
}
