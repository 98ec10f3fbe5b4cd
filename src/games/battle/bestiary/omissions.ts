import type { Omission } from "../../../engine/events.js";
import { presentIn } from "../scenario/cast.js";
import type { Scenario } from "../scenario/scenario.js";

/** Once for each fighter, however many encounters they are in. Undefined when all is played. */
export function omissionsIn(scenario: Scenario): Omission[] | undefined {
  const all = presentIn(scenario).flatMap(({ fighter: { name, leftOut = [] } }) =>
    leftOut.length > 0 ? [{ name, leftOut }] : [],
  );
  const distinct = new Map(all.map((omission) => [JSON.stringify(omission), omission]));
  return distinct.size > 0 ? [...distinct.values()] : undefined;
}
