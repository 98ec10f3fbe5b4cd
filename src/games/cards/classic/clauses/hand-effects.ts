import { counted } from "../../../../text/words.js";
import { namesOf } from "../cards/card.js";
import type { Card, CardGame, Move, OneOffEffect, Table } from "../model.js";
import { draw } from "../play/drawing.js";
import type { Makers } from "../scenario/card-maker.js";
import { eventList, type Secret } from "../table/events.js";
import { forking, playerBranch, sending } from "../table/move.js";
import type { CardPlayer } from "../table/piles.js";

/** The computer's value for a card in hand, where a Keeper is worth 1. */
export const CARD_WORTH = 0.3;

interface Pass {
  readonly giver: CardPlayer;
  readonly taker: CardPlayer;
}

export const HAND_EFFECTS = {
  takeCard: () => ({
    text: "take a card, unseen, from a rival's hand",
    move(table, taker) {
      const rivals = table.rivalsOf(taker).filter(({ hand }) => table.countIn(hand) > 0);
      const options = rivals.map((giver) => playerBranch(giver, robbing({ giver, taker })));
      return forking("rival", "Whose card do you take?", options);
    },
    whyIdle: () => "no rival holds a card",
  }),
  swapHands: () => ({
    text: "swap hands with a rival",
    move(table, player) {
      const rivals = table.rivalsOf(player);
      const options = rivals.map((rival) => playerBranch(rival, swapping(table, player, rival)));
      return forking("rival", "With whom do you swap hands?", options);
    },
  }),
  passHands: () => ({
    text: "have everyone pass their hand to the next player",
    move(table, player) {
      const order = table.clockwiseFrom(player);
      const passes = order.map((giver) => ({ giver, taker: table.leftOf(giver) }));
      const estimate = gainFrom(table, table.rightOf(player), player);
      return { followUp: (game) => passHands(game, passes), estimate };
    },
  }),
  draw: (count: number) => ({
    text: `draw ${counted(count, "card")}`,
    move: (_table, player) => drawing(player, count),
  }),
  everyoneDraws: (count: number) => ({
    text: `have everyone draw ${counted(count, "card")}`,
    move: (table, first) => ({
      *followUp(game) {
        for (const player of table.clockwiseFrom(first)) yield* draw(game, player, count);
      },
    }),
  }),
} satisfies Makers<OneOffEffect>;

export function drawing(player: CardPlayer, count: number): Move {
  return { followUp: (game) => draw(game, player, count), estimate: count * CARD_WORTH };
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
