import { D20, succeeds, successChance } from "../../../engine/dice/d20.js";
import { Hook } from "../stats/hook.js";
import { defenceOf } from "./defence.js";
import type { Duellist, DuellistView } from "./duellist.js";
import { avoidsMishap } from "./rolls.js";

/** What an attack roll needs to know, of a weapon or of a spell. */
export interface Aim {
  readonly name: string;
  readonly ranged: boolean;
  readonly touch: boolean;
  readonly bonus: number;
  readonly threat: number;
  readonly multiplier: number;
}

/** Run on the attacker, just before each attack roll. */
export const ON_ATTACK = new Hook<Duellist, void>();
/** Run on the attacker, with the chance in a hundred that concealment spoils a hit. */
export const MISS_CHANCE = new Hook<Aim, number>();

export function isOffGuard(attacker: DuellistView, target: DuellistView, aim: Aim): boolean {
  if (target.flatFooted && !target.has("uncanny dodge")) return true;
  return target.has("off guard") || (!aim.ranged && attacker.has("feinting"));
}

function armourClassAgainst(attacker: DuellistView, target: DuellistView, aim: Aim): number {
  const { base, shell, agility, againstMelee, againstRanged } = defenceOf(target.profile);
  const posture = aim.ranged ? againstRanged : againstMelee;
  return (
    base + posture + (aim.touch ? 0 : shell) + (isOffGuard(attacker, target, aim) ? 0 : agility)
  );
}

/** How many times the damage counts: 0 for a miss, 1 for a hit, more for a critical hit. */
export function rollToHit(attacker: Duellist, target: Duellist, aim: Aim): number {
  attacker.adjusted(ON_ATTACK, attacker, undefined);
  if (!target.has("out of reach")) return rollAgainst(attacker, target, aim);
  target.ignore(aim.name);
  return 0;
}

function rollAgainst(attacker: Duellist, target: Duellist, aim: Aim): number {
  const { name, bonus } = aim;
  const armorClass = armourClassAgainst(attacker, target, aim);
  const roll = attacker.roll(D20);
  const hit = succeeds(roll, bonus, armorClass);
  attacker.report({ type: "attack", by: attacker.side, with: name, roll, bonus, armorClass, hit });
  if (!hit || !avoidsMishap(attacker, "concealment", missChance(attacker, target, aim))) return 0;
  return roll >= aim.threat && confirms(attacker, aim, armorClass) ? aim.multiplier : 1;
}

function confirms(attacker: Duellist, { bonus }: Aim, armorClass: number): boolean {
  const roll = attacker.roll(D20);
  const confirmed = succeeds(roll, bonus, armorClass);
  attacker.report({ type: "threat", by: attacker.side, roll, bonus, armorClass, confirmed });
  return confirmed;
}

function missChance(attacker: DuellistView, target: DuellistView, aim: Aim): number {
  const chance = defenceOf(target.profile).missChance;
  return chance === 0 ? 0 : attacker.adjusted(MISS_CHANCE, aim, chance);
}

export function hitChance(attacker: DuellistView, target: DuellistView, aim: Aim): number {
  const onTarget = successChance(aim.bonus, armourClassAgainst(attacker, target, aim));
  return onTarget * (1 - missChance(attacker, target, aim) / 100);
}
