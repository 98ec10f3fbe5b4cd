import { refuse } from "../engine/refusal.js";
import type { Rulebook } from "../engine/rulebook.js";

export function withOdds(rulebook: Rulebook): Promise<Rulebook> {
  return rulebook.withOdds?.() ?? refuse(`--odds: the game ${rulebook.name} has no exact odds.`);
}
