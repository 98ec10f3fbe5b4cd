import type { Omission } from "../engine/events.js";
import { refuse } from "../engine/refusal.js";
import type { Rulebook } from "../engine/rulebook.js";
import { Experiment } from "./running/experiment.js";
import type { Runner } from "./running/runner.js";

export const DEFAULT_RUNS = 10_000;

/** What every job in the lab works with. */
export interface Lab {
  readonly rulebook: Rulebook;
  readonly runner: Runner;
  readonly seed: string;
  readonly runs: number;
}

/** The fields that say how a simulated document was made. */
export interface Provenance {
  readonly game: string;
  readonly seed: string;
  readonly runs: number;
  /** The work was interrupted, so the results are incomplete. */
  readonly partial?: true;
  /** What the scenario describes and the rules do not play. */
  readonly leftOut?: readonly Omission[];
}

export type LabMethod = "exact" | "simulated";

/** The provenance of a document that may be exact. An exact one has no seed and no runs. */
export interface MethodProvenance extends Partial<Provenance> {
  readonly game: string;
  readonly method: LabMethod;
}

export function provenance({ rulebook, seed, runner }: Lab, runs: number): Provenance {
  if (runs === 0) refuseAsStopped();
  return { game: rulebook.name, seed, runs, ...(runner.isStopped() && { partial: true }) };
}

export function methodProvenance(lab: Lab, method: LabMethod): MethodProvenance {
  const { game, seed, runs, ...partial } = provenance(lab, lab.runs);
  return { game, ...(method === "simulated" && { seed, runs }), ...partial, method };
}

export function refuseAsStopped(): never {
  refuse("The work was stopped before its first result.");
}

export function experimentOn(lab: Lab, scenario: unknown, rivals?: unknown[]): Experiment {
  return new Experiment(lab.rulebook, { seed: lab.seed, scenario, rivals });
}

/** A name whose value is undefined is left out. */
export function byName<Value>(
  names: readonly string[],
  valueOf: (name: string) => Value | undefined,
): Record<string, Value> {
  const entries = names.map((name) => [name, valueOf(name)] as const);
  return Object.fromEntries(
    entries.filter((entry): entry is [string, Value] => entry[1] !== undefined),
  );
}

export function mapValues<From, To>(
  record: Readonly<Record<string, From>>,
  change: (value: From) => To,
): Record<string, To> {
  return Object.fromEntries(Object.entries(record).map(([name, value]) => [name, change(value)]));
}
