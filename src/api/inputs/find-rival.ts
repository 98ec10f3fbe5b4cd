import type { Rulebook } from "../../engine/rulebook.js";
import { findDraft, withAssignments } from "../find-draft.js";
import { findScenario } from "../find-scenario.js";
import type { ScenarioRequest } from "../scenario-request.js";

/** Finds scenario B of a comparison. Each of `changes` is a `PATH=VALUE` that applies only to B. */
export async function findRival(
  rulebook: Rulebook,
  request: ScenarioRequest,
  changes: readonly string[] = [],
): Promise<unknown> {
  if (changes.length === 0) return findScenario(rulebook, request);
  return withAssignments(await findDraft(rulebook, request), changes, "--with").finish();
}
