import { ZOMBIE_CATALOGUE } from "../../../../src/games/cards/zombie/scenario/catalogue.js";
import { ZOMBIE_DECK } from "../../../../src/games/cards/zombie/scenario/zombie-deck.js";
import { type Layout, Position } from "../position.js";

export function sit(layout: Layout): Position {
  return new Position(ZOMBIE_CATALOGUE, ZOMBIE_DECK, layout);
}

/** Plain zombie Creepers, by how many figures they show. */
export const [MILLER, ABBESS, DRUMMER, EXECUTIONER] = [
  "Late Miller",
  "Late Abbess",
  "Late Drummer",
  "Late Executioner",
] as const;
export const [PAIR, OTHER_PAIR, TRIO, OTHER_TRIO] = [
  "Late Newlyweds",
  "Late Pikemen",
  "Late Aldermen",
  "Late Bell Ringers",
] as const;

/** Five zombie cards among three players, of whom seat 1 has most figures. */
export const OVERRUN: string[][] = [[MILLER], [TRIO, ABBESS], [DRUMMER, EXECUTIONER]];
/** What Last Ferry needs. It says nothing of zombies. */
export const FERRY = ["Ferryman", "Rowing Boat"];
export const THOUGHT = ["Brains", "Coffee"];
