import { defenceOf } from "./defence.js";
import type { Fighter } from "./fighter.js";
import type { Figure } from "./forecast.js";
import { avoidsMishap, D20, succeeds, successChance } from "./rolls.js";

/** What an attack roll needs to know, of a weapon or of a spell. */
export interface Aim {
  readonly name: string;
  readonly ranged: boolean;
  readonly touch: boolean;
  readonly bonus: number;
  readonly threat: number;
  readonly multiplier: number;
}

export function isOffGuard(attacker: Figure, { profile, flatFooted }: Figure, aim: Aim): boolean {
  if (flatFooted && !profile.has("uncanny dodge")) return true;
  return profile.has("off guard") || (!aim.ranged && attacker.profile.has("feinting"));
}

function armourClassAgainst(attacker: Figure, target: Figure, aim: Aim): number {
  const { base, shell, agility, againstMelee, againstRanged } = defenceOf(target.profile);
  const posture = aim.ranged ? againstRanged : againstMelee;
  return (
    base + posture + (aim.touch ? 0 : shell) + (isOffGuard(attacker, target, aim) ? 0 : agility)
  );
}

/** How many times the damage counts: 0 for a miss, 1 for a hit, more for a critical hit. */
export function rollToHit(attacker: Fighter, target: Fighter, aim: Aim): number {
  const { ring, side: by } = attacker;
  const armorClass = armourClassAgainst(attacker, target, aim);
  const roll = ring.random.roll(D20);
  const hit = succeeds(roll, aim.bonus, armorClass);
  ring.emit({ type: "attack", by, with: aim.name, roll, bonus: aim.bonus, armorClass, hit });
  if (!hit || !avoidsMishap(attacker, "concealment", defenceOf(target.profile).missChance))
    return 0;
  return roll >= aim.threat && confirms(attacker, aim, armorClass) ? aim.multiplier : 1;
}

function confirms({ ring, side }: Fighter, { bonus }: Aim, armorClass: number): boolean {
  const roll = ring.random.roll(D20);
  const confirmed = succeeds(roll, bonus, armorClass);
  ring.emit({ type: "threat", by: side, roll, bonus, armorClass, confirmed });
  return confirmed;
}

export function hitChance(attacker: Figure, target: Figure, aim: Aim): number {
  const onTarget = successChance(aim.bonus, armourClassAgainst(attacker, target, aim));
  return onTarget * (1 - defenceOf(target.profile).missChance / 100);
}
