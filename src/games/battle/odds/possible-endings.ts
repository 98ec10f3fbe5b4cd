import { total } from "../../../engine/total.js";
import type { Matchup } from "./matchups.js";

/** Found from the best and the worst case, since a chance can be too small to compute. */
export function possibleEndings(matchups: readonly Matchup[], heroHealth: number): string[] {
  const enemies = matchups.filter(({ foe }) => foe.side === "enemy");
  const citizens = matchups.filter(({ foe }) => foe.side === "citizen");
  return [
    ...(damageFrom(enemies, "least") < heroHealth ? ["victory"] : []),
    ...(damageFrom(enemies, "most") >= heroHealth ? ["hero-dead"] : []),
    ...(enemies.length > 0 && citizens.some(canDie) ? ["innocent-killed"] : []),
  ];
}

function damageFrom(matchups: readonly Matchup[], end: "least" | "most"): number {
  return total(matchups, ({ odds, count }) => count * odds.span()[end]);
}

function canDie(citizen: Matchup): boolean {
  return damageFrom([citizen], "least") === 0;
}
