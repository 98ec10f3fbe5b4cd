import { isRecord } from "../../../engine/record.js";

/**
 * A recording holds every rule that was in force, so only a rule that did not exist yet needs its
 * old value written in. `implied` was a remark on the caps, which no rule read.
 */
export function upgrade(scenario: unknown): unknown {
  if (!isRecord(scenario) || !isRecord(scenario.rules)) return scenario;
  const rules = Object.entries(scenario.rules).filter(([key]) => key !== "implied");
  const old = scenario.party === undefined ? {} : { meet: "singly" };
  return { ...scenario, rules: { ...old, ...Object.fromEntries(rules) } };
}
