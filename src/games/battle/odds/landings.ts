import { D20 } from "../../../engine/dice/d20.js";
import type { Accuracy, Landing, LandingChance } from "../combat/accuracy.js";
import type { Combatant } from "../combat/combatant.js";

/** The ways in which a step may do damage. Those that roll the same dice are merged. */
export function woundingLandings(
  accuracy: Accuracy,
  actor: Combatant,
  target: Combatant,
): LandingChance[] {
  return merged(accuracy.chances(actor, target).filter(wounds));
}

function merged(landings: readonly LandingChance[]): LandingChance[] {
  const byKind = new Map<string, LandingChance>();
  for (const [landing, chance] of landings) {
    const kind = kindOf(landing);
    byKind.set(kind, [landing, chance + (byKind.get(kind)?.[1] ?? 0)]);
  }
  return [...byKind.values()];
}

function wounds([{ hit, isHalved = false }, chance]: LandingChance): boolean {
  return chance > 0 && (hit || isHalved);
}

function kindOf({ hit, roll }: Landing): string {
  if (!hit) return "halved";
  return roll === D20 ? "critical" : "plain";
}
