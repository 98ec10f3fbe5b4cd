// What an attack roll and a save have in common.
import { rollD20 } from "../../../engine/dice/d20.js";
import type { Random } from "../../../engine/dice/random.js";
import type { Creature, Scene } from "./creature.js";

/** `edge` is 1 with advantage, -1 with disadvantage, and 0 with neither or both. */
export function rollWith(edge: number, random: Random): number {
  const roll = rollD20(random);
  if (edge === 0) return roll;
  return edge > 0 ? Math.max(roll, rollD20(random)) : Math.min(roll, rollD20(random));
}

export function showRoll(roller: Creature, purpose: string, passed: boolean, scene: Scene): void {
  const { fight, landing } = scene;
  if (!fight.rules.rolls) return;
  const { roll, bonus, against, edge } = landing;
  const figures = { roll: roll ?? 0, bonus, against, edge };
  fight.report?.({ type: "roll", actor: roller.id, purpose, ...figures, passed });
}
