import { Hook } from "../stats/hook.js";
import { hitChance } from "./attack-roll.js";
import { WeaponBlow } from "./blow.js";
import type { Duellist, DuellistView } from "./duellist.js";
import { singleStrike } from "./routines.js";
import { OPENINGS_TAKEN } from "./supplies.js";

/** Whether someone has an attack of opportunity to spare. */
export const READINESS = new Hook<DuellistView, boolean>();

/** With no positions, anyone who is ready and armed for melee is within reach. */
function threatens(watcher: DuellistView): boolean {
  const isReady = !watcher.flatFooted && watcher.left(OPENINGS_TAKEN) === 0;
  if (watcher.has("cannot act") || watcher.has("out of reach")) return false;
  const { ranged, isArmed } = singleStrike(watcher.profile);
  return isArmed && !ranged && watcher.adjusted(READINESS, watcher, isReady);
}

/** The chance of being hit for dropping one's guard. */
export function riskOfProvoking(actor: DuellistView, foe: DuellistView): number {
  return threatens(foe) ? hitChance(foe, actor, singleStrike(foe.profile)) : 0;
}

/** The damage to expect for dropping one's guard. */
export function costOfProvoking(actor: DuellistView, foe: DuellistView): number {
  return threatens(foe)
    ? new WeaponBlow(foe, actor, singleStrike(foe.profile)).forecast().damage
    : 0;
}

/** Gives the foe an attack of opportunity, and says how much damage it did. */
export function provoke(actor: Duellist, foe: Duellist): number {
  if (!threatens(foe)) return 0;
  foe.restock(OPENINGS_TAKEN, foe.left(OPENINGS_TAKEN) + 1);
  foe.report({ type: "opportunity", by: foe.side });
  return new WeaponBlow(foe, actor, singleStrike(foe.profile)).deal();
}
