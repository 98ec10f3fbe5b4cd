import { total } from "../../../engine/total.js";
import type { Combatant } from "../combat/combatant.js";
import type { Damage } from "../combat/damage.js";
import type { StepPlan } from "../combat/step.js";
import { meanUpTo } from "./dice-chances.js";
import type { Striker } from "./solver-fighter.js";
import { woundingLandings } from "./landings.js";

/**
 * A quick lower bound on a turn's mean damage at a target without defences, and exact for one plain
 * blow. It counts only blows that land, and only the largest part of each.
 */
export function leastMeanTurn({ actor, routine }: Striker, target: Combatant): number {
  return total(routine, ({ plan }) => plan.times * meanBlow(plan, actor, target));
}

function meanBlow({ accuracy, damageOf }: StepPlan, actor: Combatant, target: Combatant): number {
  const landed = woundingLandings(accuracy, actor, target).filter(([{ hit }]) => hit);
  const ceiling = target.capped(Infinity);
  return total(
    landed,
    ([{ roll }, chance]) => chance * largestPart(damageOf?.(actor), roll, ceiling),
  );
}

function largestPart(damage: Damage | undefined, roll: number | null, ceiling: number): number {
  const parts = damage?.diceFor(roll) ?? [];
  return Math.max(0, ...parts.map(({ dice }) => meanUpTo(ceiling, dice)));
}
