import type { ActionSpec } from "../language/specs.js";
import { stepsOf } from "../scenario/holders.js";
import type { FighterSpec } from "../scenario/scenario.js";

/**
 * If the fighter sets its own `damage`, drops the inherited actions that would always replace it.
 */
export function lend(entry: FighterSpec, ownKeys: readonly string[]): FighterSpec {
  const { actions = [] } = entry;
  const hiding = ownKeys.includes("damage") ? actions.filter(isAlwaysTaken) : [];
  if (hiding.length === 0) return entry;
  return { ...entry, actions: actions.filter((action) => !hiding.includes(action)) };
}

function isAlwaysTaken(action: ActionSpec): boolean {
  const { on, bonus, uses, recharge, minFoes, cost, cooldown, when } = action;
  const isLimited = (on ?? uses ?? recharge ?? minFoes ?? cost ?? cooldown ?? when) !== undefined;
  const strikes = stepsOf(action).some(({ damage, use }) => (damage ?? use) !== undefined);
  return !bonus && !isLimited && strikes;
}
