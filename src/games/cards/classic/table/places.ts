export type Zone =
  "draw-pile" | "discards" | "rules" | "goals" | "in-use" | "hand" | "side-hand" | "table";

/** Somewhere that cards can be. What is there now is for the Table to say. */
export interface Place {
  readonly slot: number;
  readonly zone: Zone;
  /** Whose it is; null for a place that everyone shares. */
  readonly seat: number | null;
}

export interface Player {
  readonly seat: number;
  readonly name: string;
  readonly hand: Place;
  /** Cards drawn to be used at once. They are no part of the hand. */
  readonly sideHand: Place;
  readonly front: Place;
}

const places: Place[] = [];
export const PLACES: readonly Place[] = places;

export const DRAW_PILE = newPlace("draw-pile");
export const DISCARDS = newPlace("discards");
export const RULES = newPlace("rules");
export const GOALS = newPlace("goals");
/** Where a card waits between leaving the hand and finishing its work. */
export const IN_USE = newPlace("in-use");

export const PLAYERS = ["Ziska", "Sophia", "Marek", "Ludmila", "Havel", "Dorota"].map(newPlayer);

export function nameOf(seat: number | null): string {
  return PLAYERS.find((player) => player.seat === seat)?.name ?? "Nobody";
}

export function isHiddenFrom(player: Player, { zone, seat }: Place): boolean {
  if (zone === "hand" || zone === "side-hand") return seat !== player.seat;
  return zone === "draw-pile";
}

function newPlace(zone: Zone, seat: number | null = null): Place {
  const place = { slot: places.length, zone, seat };
  places.push(place);
  return place;
}

function newPlayer(name: string, seat: number): Player {
  const hand = newPlace("hand", seat);
  const sideHand = newPlace("side-hand", seat);
  return { seat, name, hand, sideHand, front: newPlace("table", seat) };
}
