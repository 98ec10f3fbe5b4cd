import { D20 } from "../../../engine/dice/d20.js";
import type { ArenaProfile } from "../character/profile.js";
import type { Duellist } from "./duellist.js";
import type { Roll } from "./events.js";

/** The two in the order in which they act. A tie goes to the higher bonus, or is rolled again. */
export function rollInitiative(gladiator: Duellist, challenger: Duellist): [Duellist, Duellist] {
  const [own, other] = [rollFor(gladiator), rollFor(challenger)];
  const lead = own.roll + own.bonus - (other.roll + other.bonus) || own.bonus - other.bonus;
  if (lead === 0) return rollInitiative(gladiator, challenger);
  const first = lead > 0 ? "gladiator" : "challenger";
  gladiator.report({ type: "initiative", gladiator: own, challenger: other, first });
  return lead > 0 ? [gladiator, challenger] : [challenger, gladiator];
}

function rollFor(fighter: Duellist): Roll {
  return { roll: fighter.roll(D20), bonus: initiativeOf(fighter.profile) };
}

export function initiativeOf(profile: ArenaProfile): number {
  return profile.modifier("dexterity") + profile.bonus("initiative");
}
