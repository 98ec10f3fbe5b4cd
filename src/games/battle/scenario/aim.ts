import type { StepSpec } from "./scenario.js";

const WAYS_TO_LAND = ["attack", "hit", "save"] as const;

export function recipientsOf({ to, heal }: StepSpec): "foes" | "self" | "allies" {
  return to ?? (heal === undefined ? "foes" : "self");
}

/** Why `attack`, `hit` or `save` cannot stand in this step. */
export function landingProblem(step: StepSpec): string | undefined {
  const given = WAYS_TO_LAND.filter((key) => step[key] !== undefined);
  if (given.length > 1) return `a step lands in one way only, not by ${given.join(" and ")}`;
  if (recipientsOf(step) !== "foes") return "does nothing on one's own side, where all steps land";
  return undefined;
}
