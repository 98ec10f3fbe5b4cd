import { hitChance } from "./attack-roll.js";
import { Blow } from "./blow.js";
import type { Fighter } from "./fighter.js";
import type { Figure } from "./forecast.js";
import { singleStrike } from "./routines.js";

/** With no positions, anyone who is ready and armed for melee is within reach. */
function threatens({ profile, flatFooted }: Figure): boolean {
  if (flatFooted || profile.has("cannot act")) return false;
  const { ranged, name } = singleStrike(profile);
  return name === "unarmed strike" ? profile.bonus("monk levels") > 0 : !ranged;
}

/** The chance of being hit for dropping one's guard. */
export function riskOfProvoking(actor: Figure, foe: Figure): number {
  return threatens(foe) ? hitChance(foe, actor, singleStrike(foe.profile)) : 0;
}

/** Gives the foe an attack of opportunity, and says how much damage it did. */
export function provoke(actor: Fighter, foe: Fighter): number {
  if (!threatens(foe)) return 0;
  foe.ring.emit({ type: "opportunity", by: foe.side });
  return new Blow(foe, actor, singleStrike(foe.profile)).deal();
}
