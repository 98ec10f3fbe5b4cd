import { counted } from "../../../../text/words.js";
import type { Card } from "../cards/card.js";
import { draw } from "../play/drawing.js";
import type { Game } from "../play/game.js";
import { news } from "../table/events.js";
import { forking, type Move, playerBranch, sending, type Steps } from "../table/move.js";
import type { Player } from "../table/places.js";
import type { Table } from "../table/table.js";
import type { Deed } from "./clause.js";

/** What the computer takes a card in hand to be worth, in Keepers. */
export const CARD_WORTH = 0.3;

export class Draw implements Deed {
  readonly text: string;

  constructor(private readonly count: number) {
    this.text = `draw ${counted(count, "card")}`;
  }

  move(_table: Table, player: Player): Move {
    return { sequel: (game) => draw(game, player, this.count), promise: this.count * CARD_WORTH };
  }
}

export class EveryoneDraws implements Deed {
  readonly text: string;

  constructor(private readonly count: number) {
    this.text = `have everyone draw ${counted(count, "card")}`;
  }

  move(table: Table, player: Player): Move {
    return { sequel: (game) => this.serve(game, table.clockwiseFrom(player)) };
  }

  private *serve(game: Game, players: readonly Player[]): Steps {
    for (const player of players) yield* draw(game, player, this.count);
  }
}

export class TakeCard implements Deed {
  readonly text = "take a card, unseen, from a rival's hand";

  move(table: Table, player: Player): Move {
    const rivals = table.rivalsOf(player).filter(({ hand }) => table.cardsIn(hand).length > 0);
    const options = rivals.map((rival) =>
      playerBranch(rival, { sequel: (game) => this.rob(game, rival, player), promise: CARD_WORTH }),
    );
    return forking("rival", "Whose card do you take?", options);
  }

  private rob(game: Game, rival: Player, player: Player): void {
    const card = game.random.pick(game.table.cardsIn(rival.hand));
    game.apply(passing([card], rival, player));
  }
}

export class SwapHands implements Deed {
  readonly text = "swap hands with a rival";

  move(table: Table, player: Player): Move {
    const options = table.rivalsOf(player).map((rival) => {
      const gain = table.cardsIn(rival.hand).length - table.cardsIn(player.hand).length;
      const sequel = (game: Game): void => passHandsRound(game, [player, rival]);
      return playerBranch(rival, { sequel, promise: gain * CARD_WORTH });
    });
    return forking("rival", "With whom do you swap hands?", options);
  }
}

export class PassHands implements Deed {
  readonly text = "have everyone pass their hand to the next player";

  move(table: Table, player: Player): Move {
    const coming = table.cardsIn(table.rightOf(player).hand);
    const promise = (coming.length - table.cardsIn(player.hand).length) * CARD_WORTH;
    return { sequel: (game) => passHandsRound(game, table.clockwiseFrom(player)), promise };
  }
}

function passHandsRound(game: Game, ring: readonly Player[]): void {
  const passes = ring.map((giver, index) => {
    const taker = ring[(index + 1) % ring.length] as Player;
    return passing(game.table.cardsIn(giver.hand), giver, taker);
  });
  for (const pass of passes) game.apply(pass);
}

function passing(cards: readonly Card[], giver: Player, taker: Player): Move {
  const told = news({
    type: "cards-passed",
    from: giver.seat,
    to: taker.seat,
    count: cards.length,
  });
  return { shifts: sending(cards, taker.hand), news: told };
}
