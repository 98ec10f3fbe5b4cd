import { refuse } from "../engine/refusal.js";
import type { Rulebook } from "../engine/rulebook.js";
import type { Runner } from "./running/runner.js";

export const DEFAULT_RUNS = 10_000;

/** What every job in the lab works with. */
export interface Lab {
  readonly rulebook: Rulebook;
  readonly runner: Runner;
  readonly seed: string;
  readonly runs: number;
}

/** What every simulated document says of itself. */
export interface Provenance {
  readonly game: string;
  readonly seed: string;
  readonly runs: number;
  /** The work was interrupted, and this is what it had found. */
  readonly partial?: true;
}

export function provenance({ rulebook, seed, runner }: Lab, runs: number): Provenance {
  if (runs === 0) refuse("The work was stopped before its first game had ended.");
  return { game: rulebook.name, seed, runs, ...(runner.isStopped() && { partial: true }) };
}

export function byName<Value>(
  names: readonly string[],
  valueOf: (name: string) => Value,
): Record<string, Value> {
  return Object.fromEntries(names.map((name) => [name, valueOf(name)]));
}
