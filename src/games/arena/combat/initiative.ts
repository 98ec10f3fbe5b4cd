import type { Roll } from "./events.js";
import type { Fighter } from "./fighter.js";
import { D20 } from "./rolls.js";

/** The two in the order in which they act. A tie goes to the higher bonus, or is rolled again. */
export function rollInitiative(gladiator: Fighter, challenger: Fighter): [Fighter, Fighter] {
  const [own, other] = [rollFor(gladiator), rollFor(challenger)];
  const lead = own.roll + own.bonus - (other.roll + other.bonus) || own.bonus - other.bonus;
  if (lead === 0) return rollInitiative(gladiator, challenger);
  const first = lead > 0 ? "gladiator" : "challenger";
  gladiator.ring.emit({ type: "initiative", gladiator: own, challenger: other, first });
  return lead > 0 ? [gladiator, challenger] : [challenger, gladiator];
}

function rollFor({ ring, profile }: Fighter): Roll {
  return { roll: ring.random.roll(D20), bonus: profile.initiative };
}
