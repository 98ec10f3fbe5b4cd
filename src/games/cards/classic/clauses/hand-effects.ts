import { counted } from "../../../../text/words.js";
import { namesOf } from "../cards/card.js";
import type { Card, CardGame, Move, OneOffEffect, Steps, Table } from "../model.js";
import { draw } from "../play/drawing.js";
import { eventList, type Secret } from "../table/events.js";
import { forking, playerBranch, sending } from "../table/move.js";
import type { CardPlayer } from "../table/piles.js";

/** The computer's value for a card in hand, where a Keeper is worth 1. */
export const CARD_WORTH = 0.3;

interface Pass {
  readonly giver: CardPlayer;
  readonly taker: CardPlayer;
}

export class DrawCards implements OneOffEffect {
  readonly text: string;

  constructor(private readonly count: number) {
    this.text = `draw ${counted(count, "card")}`;
  }

  move(_table: Table, player: CardPlayer): Move {
    const estimate = this.count * CARD_WORTH;
    return { followUp: (game) => draw(game, player, this.count), estimate };
  }
}

export class EveryoneDraws implements OneOffEffect {
  readonly text: string;

  constructor(private readonly count: number) {
    this.text = `have everyone draw ${counted(count, "card")}`;
  }

  move(table: Table, player: CardPlayer): Move {
    return { followUp: (game) => this.serve(game, table.clockwiseFrom(player)) };
  }

  private *serve(game: CardGame, players: readonly CardPlayer[]): Steps {
    for (const player of players) yield* draw(game, player, this.count);
  }
}

export class TakeCard implements OneOffEffect {
  readonly text = "take a card, unseen, from a rival's hand";

  move(table: Table, taker: CardPlayer): Move {
    const rivals = table.rivalsOf(taker).filter(({ hand }) => table.countIn(hand) > 0);
    const options = rivals.map((giver) => playerBranch(giver, robbing({ giver, taker })));
    return forking("rival", "Whose card do you take?", options);
  }

  whyIdle(): string {
    return "no rival holds a card";
  }
}

export class SwapHands implements OneOffEffect {
  readonly text = "swap hands with a rival";

  move(table: Table, player: CardPlayer): Move {
    const rivals = table.rivalsOf(player);
    const options = rivals.map((rival) => playerBranch(rival, swapping(table, player, rival)));
    return forking("rival", "With whom do you swap hands?", options);
  }
}

export class PassHands implements OneOffEffect {
  readonly text = "have everyone pass their hand to the next player";

  move(table: Table, player: CardPlayer): Move {
    const order = table.clockwiseFrom(player);
    const passes = order.map((giver) => ({ giver, taker: table.leftOf(giver) }));
    const estimate = gainFrom(table, table.rightOf(player), player);
    return { followUp: (game) => passHands(game, passes), estimate };
  }
}

function robbing(pass: Pass): Move {
  const rob = (game: CardGame): void =>
    game.apply(passing([game.randomCardIn(pass.giver.hand)], pass));
  return { followUp: rob, estimate: CARD_WORTH };
}

function swapping(table: Table, player: CardPlayer, rival: CardPlayer): Move {
  const passes = [
    { giver: player, taker: rival },
    { giver: rival, taker: player },
  ];
  return { followUp: (game) => passHands(game, passes), estimate: gainFrom(table, rival, player) };
}

/** What the taker gains by holding the giver's hand in place of their own. */
function gainFrom(table: Table, giver: CardPlayer, taker: CardPlayer): number {
  return (table.countIn(giver.hand) - table.countIn(taker.hand)) * CARD_WORTH;
}

/** All the hands are picked up before any is handed over. */
function passHands(game: CardGame, passes: readonly Pass[]): void {
  const moves = passes.map((pass) => passing(game.cardsIn(pass.giver.hand), pass));
  for (const move of moves) game.apply(move);
}

function passing(cards: readonly Card[], { giver, taker }: Pass): Move {
  const [from, to] = [giver.seat, taker.seat];
  const events = eventList({ type: "cards-passed", from, to, count: cards.length });
  const secrets: Secret[] = [
    { type: "lost", seat: from, cards: namesOf(cards), other: to },
    { type: "got", seat: to, cards: namesOf(cards), other: from },
  ];
  return { shifts: sending(cards, taker.hand), events, secrets };
}
