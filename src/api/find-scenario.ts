import type { BestiarySource } from "../engine/bestiary-format.js";
import type { Rulebook } from "../engine/rulebook.js";
import type { Warn } from "../files/scenario/source-node.js";

export interface ScenarioRequest {
  /** A built-in's name, a file's path, or the scenario itself. Left out: the game's default. */
  readonly scenario?: string | object;
  /** Each `PATH=VALUE`. */
  readonly set?: readonly string[];
  /** Files to take entries from, before those that the scenario names. */
  readonly bestiary?: readonly (string | BestiarySource)[];
  readonly warn?: Warn;
}

/** A built-in, as it is, needs no parser and no schema, so those are loaded only for the rest. */
export async function findScenario(rulebook: Rulebook, request: ScenarioRequest): Promise<unknown> {
  const name = builtInName(rulebook, request.scenario);
  const isAsItIs = !request.set?.length && !request.bestiary?.length;
  if (name !== undefined && isAsItIs) return rulebook.scenarios[name]?.scenario;
  const { findDraft } = await import("./find-draft.js");
  return (await findDraft(rulebook, request)).finish();
}

export function builtInName(
  { scenarios }: Rulebook,
  scenario?: string | object,
): string | undefined {
  const names = Object.keys(scenarios);
  if (typeof scenario === "object") return undefined;
  return names.find(
    (name) => scenario === undefined || name.toLowerCase() === scenario.toLowerCase(),
  );
}
