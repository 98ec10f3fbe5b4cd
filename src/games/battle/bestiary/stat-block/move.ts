import type { ActionSpec, StepSpec } from "../../scenario/scenario.js";
import { meanDamage } from "./damage.js";
import type { StatBlockFeature } from "./schema.js";

/** Something that a monster does to wound, as far as the battle can play it. */
export interface MonsterMove {
  readonly name: string;
  readonly step: StepSpec;
  /** The features that it plays. */
  readonly features: readonly StatBlockFeature[];
  /** The parts of those that it does not play, such as "Bite (grappling)". */
  readonly leftOut: readonly string[];
}

/** What one part of a stat block adds to a fighter, and what it accounts for. */
export interface Translation extends Pick<MonsterMove, "features" | "leftOut"> {
  readonly action: ActionSpec;
}

export function partsOf({ name }: { name: string }, topics: readonly string[]): string[] {
  return topics.length > 0 ? [`${bareName(name)} (${topics.join(", ")})`] : [];
}

/** Without a remark in brackets, such as "(Costs 2 Actions)". */
export function bareName(name: string): string {
  return name.replace(/\s*\(.*\)$/, "") || name;
}

/** Of equals, the first. */
export function mostDamaging<Option>(
  options: readonly Option[],
  stepsOf: (option: Option) => readonly StepSpec[],
): Option | undefined {
  const means = options.map((option) => stepsOf(option).reduce(addMean, 0));
  return options[means.indexOf(Math.max(...means))];
}

function addMean(sum: number, step: StepSpec): number {
  return sum + meanDamage(step);
}

export function repeated(move: MonsterMove, times: number): MonsterMove {
  return times === 1 ? move : { ...move, step: { ...move.step, times } };
}
