import { type CardPlayer, type Pile, PILES, PLAYERS } from "./piles.js";

const SEARCH_ORDER = [
  "in-use",
  "hand",
  "goals",
  "table",
  "rules",
  "side-hand",
  "draw-pile",
  "discards",
];

/** The seating. Turn orders are precomputed, because the computer asks for them very often. */
export class SeatOrder {
  readonly players: readonly CardPlayer[];
  readonly piles: readonly Pile[];
  /** The same piles, sorted so that those which cards leave most often are searched first. */
  readonly pilesToSearch: readonly Pile[];
  /** For each seat, everyone in the order of play from there. */
  readonly orders: readonly (readonly CardPlayer[])[];
  readonly rivals: readonly (readonly CardPlayer[])[];

  constructor(seats: number) {
    const players = PLAYERS.slice(0, seats);
    this.players = players;
    this.piles = PILES.filter(({ seat }) => seat === null || seat < seats);
    this.pilesToSearch = SEARCH_ORDER.flatMap((zone) =>
      this.piles.filter((it) => it.zone === zone),
    );
    this.orders = players.map(({ seat }) => [...players.slice(seat), ...players.slice(0, seat)]);
    this.rivals = this.orders.map((order) => order.slice(1));
  }
}
