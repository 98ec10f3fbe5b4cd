import type { Description } from "../../engine/description.js";
import { refuse } from "../../engine/refusal.js";
import type { Rulebook } from "../../engine/rulebook.js";
import type { Draft } from "../../files/scenario/draft.js";
import type { SensitivityPlan } from "../../lab/sensitivity/plan.js";
import { type NumberSteps, stepsOf } from "../../lab/sensitivity/steps.js";
import { findDraft } from "../find-draft.js";
import type { ScenarioRequest } from "../scenario-request.js";
import { MetricReader } from "./metrics.js";

export interface StepsRequest extends ScenarioRequest {
  readonly ending?: string;
}

/** Covers every number that the game uses, including defaults that the scenario does not state. */
export async function findSteps(
  rulebook: Rulebook,
  request: StepsRequest,
): Promise<SensitivityPlan> {
  const draft = await findDraft(rulebook, request);
  const scenario = draft.finish();
  const ending = new MetricReader(rulebook.prepare(scenario)).ending(request.ending);
  const numbers = numbersOf(draft, await rulebook.describe?.(scenario));
  return { scenario, ending, numbers, scenarioWith: (at, to) => draft.varied(at, to, at).finish() };
}

function numbersOf(draft: Draft, description: Description = {}): NumberSteps[] {
  const { impliedNumbers: implied = {}, unusedNumbers = [] } = description;
  const all = draft.numbers();
  for (const [path, value] of Object.entries(implied)) all.set(draft.shorten(path), value);
  for (const path of unusedNumbers) all.delete(path);
  const steps = [...all].flatMap(([path, value]) => stepsOf(path, value) ?? []);
  return steps.length > 0 ? steps : refuse("The scenario has no number to move.");
}
