import type { ActionSpec, FighterSpec } from "../scenario/scenario.js";

/**
 * If the fighter sets its own `damage`, drops the inherited actions that would always replace it.
 */
export function lend(entry: FighterSpec, ownKeys: readonly string[]): FighterSpec {
  const { actions = [], leftOut = [] } = entry;
  const hiding = ownKeys.includes("damage") ? actions.filter(isAlwaysTaken) : [];
  if (hiding.length === 0) return entry;
  const kept = actions.filter((action) => !hiding.includes(action));
  return { ...entry, actions: kept, leftOut: [...leftOut, ...hiding.map(({ name }) => name)] };
}

function isAlwaysTaken({ bonus, uses, recharge, minFoes, damage, steps }: ActionSpec): boolean {
  const isLimited = (uses ?? recharge ?? minFoes) !== undefined;
  return !bonus && !isLimited && (damage ?? steps?.[0]?.damage) !== undefined;
}
