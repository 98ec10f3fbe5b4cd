import type { Omission } from "../../../engine/events.js";
import { presentIn } from "../scenario/cast.js";
import type { Scenario } from "../scenario/scenario.js";

/**
 * Lists each fighter once, even if it is in several encounters. Undefined if nothing is left out.
 */
export function omissionsIn(scenario: Scenario): Omission[] | undefined {
  const all = presentIn(scenario).flatMap(({ fighter: { name, leftOut = [] } }) =>
    leftOut.length > 0 ? [{ name, leftOut }] : [],
  );
  const distinct = new Map(all.map((omission) => [JSON.stringify(omission), omission]));
  return distinct.size > 0 ? [...distinct.values()] : undefined;
}
