import { type Card, isKeeper } from "../cards/card.js";
import { FACE_DOWN } from "../cards/face-down.js";
import type { InForce } from "../clauses/clause.js";
import type { Shift } from "./move.js";
import { DRAW_PILE, isHiddenFrom, type Place, PLACES, type Player, RULES } from "./places.js";

type Pile = readonly Card[];

/**
 * Where every card is at one moment. It never changes: a move gives a new Table, so the computer
 * can ask "what if?" of the same rules that judge the real game.
 */
export class Table {
  private effects?: readonly InForce[];
  private readonly effectsBySeat: (readonly InForce[])[] = [];

  private constructor(
    readonly players: readonly Player[],
    private readonly piles: readonly Pile[],
  ) {}

  /** The last card of a pile is its top. */
  static laid(players: readonly Player[], drawPile: Pile): Table {
    const piles = PLACES.map((place) => (place === DRAW_PILE ? drawPile : []));
    return new Table(players, piles);
  }

  after(shifts: readonly Shift[]): Table {
    if (shifts.length === 0) return this;
    const piles = this.piles.slice();
    for (const shift of shifts) carry(piles, shift);
    return new Table(this.players, piles);
  }

  /** The same table with the draw pile and the other hands face down. */
  seenBy(player: Player): Table {
    const piles = PLACES.map((place) => {
      const pile = this.cardsIn(place);
      return isHiddenFrom(player, place) ? pile.map(() => FACE_DOWN) : pile;
    });
    return new Table(this.players, piles);
  }

  cardsIn(place: Place): Pile {
    return this.piles[place.slot] as Pile;
  }

  placeOf(card: Card): Place {
    return PLACES[slotOf(this.piles, card)] as Place;
  }

  keepersOf(player: Player): Card[] {
    return this.cardsIn(player.front).filter(isKeeper);
  }

  /** Everyone, in the order of play, starting with this player. */
  clockwiseFrom({ seat }: Player): Player[] {
    return [...this.players.slice(seat), ...this.players.slice(0, seat)];
  }

  rivalsOf(player: Player): Player[] {
    return this.clockwiseFrom(player).slice(1);
  }

  /** Play passes to the left. */
  leftOf(player: Player): Player {
    return this.rivalsOf(player).at(0) as Player;
  }

  rightOf(player: Player): Player {
    return this.rivalsOf(player).at(-1) as Player;
  }

  /** The effects of the cards in front of the players, and then those of the Rules. */
  inForce(): readonly InForce[] {
    return (this.effects ??= this.gatherEffects());
  }

  /** A Rule binds everyone; any other card, only its owner. */
  inForceOn(player: Player): readonly InForce[] {
    return (this.effectsBySeat[player.seat] ??= this.inForce().filter(
      ({ owner }) => owner === undefined || owner === player,
    ));
  }

  private gatherEffects(): InForce[] {
    const found: InForce[] = [];
    for (const owner of [...this.players, undefined])
      for (const card of this.cardsIn(owner?.front ?? RULES))
        for (const effect of card.effects) found.push({ effect, card, owner, table: this });
    return found;
  }
}

function carry(piles: Pile[], { card, to }: Shift): void {
  const from = slotOf(piles, card);
  piles[from] = (piles[from] as Pile).filter((other) => other !== card);
  piles[to.slot] = [...(piles[to.slot] as Pile), card];
}

function slotOf(piles: readonly Pile[], card: Card): number {
  return piles.findLastIndex((pile) => pile.includes(card));
}
