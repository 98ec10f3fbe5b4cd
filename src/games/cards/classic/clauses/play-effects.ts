import { counted } from "../../../../text/words.js";
import type { Card, CardGame, Move, OneOffEffect, Steps } from "../model.js";
import { drawTo } from "../play/drawing.js";
import { playing } from "../play/playing.js";
import { settle } from "../play/settling.js";
import type { Makers } from "../scenario/card-maker.js";
import { discarding, failing, forking } from "../table/move.js";
import { type CardPlayer, DISCARDS } from "../table/piles.js";

const REPLAYABLE = ["action", "rule"];

export const PLAY_EFFECTS = {
  /** Counts as one play, however many cards it plays. */
  drawAndPlay: ({ draw, play }: { draw: number; play: number }) => ({
    text: `draw ${counted(draw, "card")} and at once play ${shareText(play, draw)}`,
    move: (_table, player) => ({
      followUp: (game) => drawAndPlay(game, player, draw, play),
      estimate: play / 2,
    }),
    objection: () => (play > draw ? "plays more cards than it draws" : undefined),
  }),
  replay: () => ({
    text: "play an Action or a Rule from the discards",
    move(table, player) {
      const cards = table.cardsIn(DISCARDS).filter(({ kind }) => REPLAYABLE.includes(kind));
      return { fork: playingOne(cards, player).fork, estimate: cards.length > 0 ? 0.5 : 0 };
    },
    whyIdle: () => "the discards hold no Action or Rule",
  }),
  extraTurn: () => ({
    text: "take another turn after this one, but never a third",
    move: () => ({
      followUp(game) {
        if (!game.grantExtraTurn()) game.apply(failing("an extra turn cannot earn another"));
      },
      estimate: 1.5,
    }),
  }),
} satisfies Makers<OneOffEffect>;

function shareText(played: number, drawn: number): string {
  return played < drawn ? `${played}, discarding the rest` : "what you drew";
}

function* drawAndPlay(game: CardGame, player: CardPlayer, draw: number, play: number): Steps {
  // These effects can be nested, so the side hand may also hold cards that an outer one drew.
  const mine = yield* drawTo(player.sideHand, game, player, draw);
  const left = (): Card[] => game.cardsIn(player.sideHand).filter((card) => mine.includes(card));
  yield* settle(game);
  for (let plays = 0; plays < play && left().length > 0 && game.mayPlay(); plays++)
    yield* game.make(player, playingOne(left(), player));
  if (!game.verdict) game.apply(discarding(left()));
}

function playingOne(cards: readonly Card[], player: CardPlayer): Move {
  const options = cards.map((card) => playing(card, player));
  return forking("play", "Which of these do you play?", options);
}
