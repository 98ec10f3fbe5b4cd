import type { Rulebook } from "../engine/rulebook.js";
import { builtInName, hasLineUp, type ScenarioRequest } from "./scenario-request.js";

/**
 * Loads the parser and the schema only when needed: an unchanged built-in scenario needs neither.
 */
export async function findScenario(rulebook: Rulebook, request: ScenarioRequest): Promise<unknown> {
  const name = builtInName(rulebook, request.scenario);
  const isAsItIs =
    !hasLineUp(request) && !request.rolls && !request.set?.length && !request.bestiary?.length;
  if (name !== undefined && isAsItIs) return rulebook.scenarios[name]?.scenario;
  const { findDraft } = await import("./find-draft.js");
  return (await findDraft(rulebook, request)).finish();
}
