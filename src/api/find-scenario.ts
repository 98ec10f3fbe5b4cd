import type { Rulebook } from "../engine/rulebook.js";
import { builtInName, hasLineUp, type ScenarioRequest } from "./scenario-request.js";

/** An unchanged built-in scenario needs no parser and no schema, so they are loaded late. */
export async function findScenario(rulebook: Rulebook, request: ScenarioRequest): Promise<unknown> {
  const { scenario, set, rival, bestiary, rolls } = request;
  const name = builtInName(rulebook, scenario);
  const isChanged =
    hasLineUp(request) || rolls || [set, rival, bestiary].some((all) => all?.length);
  if (name !== undefined && !isChanged) return rulebook.scenarios[name]?.scenario;
  const { findDraft } = await import("./find-draft.js");
  return (await findDraft(rulebook, request)).finish();
}
