import { type CardPlayer, type Pile, pilesFor, playerAt, PLAYERS } from "./piles.js";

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
  private readonly orders: readonly (readonly CardPlayer[])[];
  private readonly rivals: readonly (readonly CardPlayer[])[];

  constructor(seats: number) {
    const players = PLAYERS.slice(0, seats);
    this.players = players;
    this.piles = pilesFor(seats);
    this.pilesToSearch = SEARCH_ORDER.flatMap((zone) =>
      this.piles.filter((it) => it.zone === zone),
    );
    this.orders = players.map(({ seat }) => [...players.slice(seat), ...players.slice(0, seat)]);
    this.rivals = this.orders.map((order) => order.slice(1));
  }

  clockwiseFrom({ seat }: CardPlayer): readonly CardPlayer[] {
    return this.orders[seat] ?? [];
  }

  rivalsOf({ seat }: CardPlayer): readonly CardPlayer[] {
    return this.rivals[seat] ?? [];
  }

  leftOf({ seat }: CardPlayer): CardPlayer {
    return playerAt((seat + 1) % this.players.length);
  }

  rightOf({ seat }: CardPlayer): CardPlayer {
    return playerAt((seat || this.players.length) - 1);
  }
}
