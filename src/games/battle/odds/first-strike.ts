import { D20, D20_FACES } from "../../../engine/dice/d20.js";
import { total } from "../../../engine/total.js";
import type { CastEntry } from "../scenario/cast.js";
import { meansHeroes, type Rules } from "../scenario/scenario.js";

export function heroFirstChance(hero: CastEntry, foe: CastEntry, rules: Rules): number {
  const rule = foe.encounter?.firstStrike ?? rules.firstStrike;
  const lead = (hero.fighter.initiative ?? 0) - (foe.fighter.initiative ?? 0);
  if (rule === "initiative") return winsInitiative(lead);
  if (rule === "random") return 0.5;
  return meansHeroes(rule) ? 1 : 0;
}

/** The chance of winning initiative with a bonus that is higher by `lead`. A tie counts half. */
function winsInitiative(lead: number): number {
  const wins = (own: number): number =>
    total(D20_FACES, (other) => (Math.sign(own + lead - other) + 1) / 2);
  return total(D20_FACES, wins) / D20 ** 2;
}
