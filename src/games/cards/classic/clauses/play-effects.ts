import { counted } from "../../../../text/words.js";
import type { Card, CardGame, Move, OneOffEffect, Steps, Table } from "../model.js";
import { drawTo } from "../play/drawing.js";
import { playing } from "../play/playing.js";
import { settle } from "../play/settling.js";
import { discarding, failing, forking } from "../table/move.js";
import { type CardPlayer, DISCARDS } from "../table/piles.js";

/** Counts as one play, however many cards it plays. */
export class DrawAndPlay implements OneOffEffect {
  readonly text: string;

  constructor(
    private readonly drawn: number,
    private readonly played: number,
  ) {
    const which = played < drawn ? `${played}, discarding the rest` : "what you drew";
    this.text = `draw ${counted(drawn, "card")} and at once play ${which}`;
  }

  move(_table: Table, player: CardPlayer): Move {
    return { followUp: (game) => this.perform(game, player), estimate: this.played / 2 };
  }

  objection(): string | undefined {
    return this.played > this.drawn ? "plays more cards than it draws" : undefined;
  }

  private *perform(game: CardGame, player: CardPlayer): Steps {
    // These effects can be nested, so the side hand may also hold cards that an outer one drew.
    const mine = yield* drawTo(player.sideHand, game, player, this.drawn);
    const left = (): Card[] => game.cardsIn(player.sideHand).filter((card) => mine.includes(card));
    yield* settle(game);
    for (let plays = 0; plays < this.played && left().length > 0 && game.mayPlay(); plays++)
      yield* game.make(player, playingOne(left(), player));
    if (!game.verdict) game.apply(discarding(left()));
  }
}

export class PlayFromDiscards implements OneOffEffect {
  readonly text = "play an Action or a Rule from the discards";

  move(table: Table, player: CardPlayer): Move {
    const cards = table
      .cardsIn(DISCARDS)
      .filter(({ kind }) => kind === "action" || kind === "rule");
    return { fork: playingOne(cards, player).fork, estimate: cards.length > 0 ? 0.5 : 0 };
  }

  whyIdle(): string {
    return "the discards hold no Action or Rule";
  }
}

export class ExtraTurn implements OneOffEffect {
  readonly text = "take another turn after this one, but never a third";

  move(): Move {
    return { followUp: claimExtraTurn, estimate: 1.5 };
  }
}

function claimExtraTurn(game: CardGame): void {
  if (!game.grantExtraTurn()) game.apply(failing("an extra turn cannot earn another"));
}

function playingOne(cards: readonly Card[], player: CardPlayer): Move {
  const options = cards.map((card) => playing(card, player));
  return forking("play", "Which of these do you play?", options);
}
