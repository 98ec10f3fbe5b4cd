import type { ActionSpec, StepSpec } from "../../scenario/scenario.js";
import { meanDamage } from "./damage.js";
import type { StatBlockFeature } from "./schema.js";

/** One damaging move of a monster, reduced to what the battle can play. */
export interface MonsterMove {
  readonly name: string;
  readonly step: StepSpec;
  /** The stat block's features that this move covers. */
  readonly features: readonly StatBlockFeature[];
  /** The parts of those features that are not played, such as "Bite (grappling)". */
  readonly leftOut: readonly string[];
}

/** An action made from part of a stat block, with the features that it covers. */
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

/** In a tie, returns the first. */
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
