export type Zone =
  "draw-pile" | "discards" | "rules" | "goals" | "in-use" | "hand" | "side-hand" | "table";

/** Somewhere that cards can be. The Table says which cards are there. */
export interface Pile {
  /** Its position in `PILES`. */
  readonly slot: number;
  readonly zone: Zone;
  /** Whose it is; null for a pile that everyone shares. */
  readonly seat: number | null;
}

export interface CardPlayer {
  readonly seat: number;
  readonly name: string;
  readonly hand: Pile;
  /** Cards drawn to be used at once. They are no part of the hand. */
  readonly sideHand: Pile;
  /** The cards laid down in front of the player. */
  readonly front: Pile;
}

const piles: Pile[] = [];
export const PILES: readonly Pile[] = piles;

export const DRAW_PILE = newPile("draw-pile");
export const DISCARDS = newPile("discards");
export const RULES = newPile("rules");
export const GOALS = newPile("goals");
/** Where a played card waits until its effects have finished. */
export const IN_USE = newPile("in-use");

export const PLAYERS = ["Ziska", "Sophia", "Marek", "Ludmila", "Havel", "Dorota"].map(newPlayer);

export function playerAt(seat: number): CardPlayer {
  const player = PLAYERS[seat];
  if (!player) throw new RangeError(`There is no seat ${seat}.`);
  return player;
}

export function isHiddenFrom(player: CardPlayer, { zone, seat }: Pile): boolean {
  if (zone === "hand" || zone === "side-hand") return seat !== player.seat;
  return zone === "draw-pile";
}

function newPile(zone: Zone, seat: number | null = null): Pile {
  const pile = { slot: piles.length, zone, seat };
  piles.push(pile);
  return pile;
}

function newPlayer(name: string, seat: number): CardPlayer {
  const hand = newPile("hand", seat);
  const sideHand = newPile("side-hand", seat);
  return { seat, name, hand, sideHand, front: newPile("table", seat) };
}
