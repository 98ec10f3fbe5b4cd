import type { Ability } from "../combat/ability.js";
import type { AbilityEvent } from "../combat/events.js";

type NameOf = (id: number) => string;
type Sentence = (event: AbilityEvent, nameOf: NameOf) => string;

/** What the ability that reported this event says of it, if anything. */
export function sentenceFor(
  event: AbilityEvent,
  abilities: readonly Ability[],
  nameOf: NameOf,
): string | undefined {
  const tables = abilities.map(({ sentences }) => sentences ?? {});
  // Each sentence is filed under the type of event that it takes.
  const sentence = tables.map((table) => table[event.type]).findLast(Boolean) as
    Sentence | undefined;
  return sentence?.(event, nameOf);
}
