import { counted } from "../../../../text/words.js";
import type { Card } from "../cards/card.js";
import { draw } from "../play/drawing.js";
import type { Game } from "../play/game.js";
import { playing } from "../play/playing.js";
import { settle } from "../play/settling.js";
import { discarding, forking, type Move, type Steps } from "../table/move.js";
import { DISCARDS, type Player } from "../table/places.js";
import type { Table } from "../table/table.js";
import type { Deed } from "./clause.js";

/** However many cards it plays, it costs one play. */
export class DrawAndPlay implements Deed {
  readonly text: string;

  constructor(
    private readonly drawn: number,
    private readonly played: number,
  ) {
    const which = played < drawn ? `${played}, discarding the rest` : "what you drew";
    this.text = `draw ${counted(drawn, "card")} and at once play ${which}`;
  }

  move(_table: Table, player: Player): Move {
    return { sequel: (game) => this.perform(game, player), promise: this.played / 2 };
  }

  objection(): string | undefined {
    return this.played > this.drawn ? "plays more cards than it draws" : undefined;
  }

  private *perform(game: Game, player: Player): Steps {
    // One such card may draw another, so the side hand can hold cards that are not this one's.
    const mine = new Set(yield* draw(game, player, this.drawn, player.sideHand));
    const left = (): Card[] => game.table.cardsIn(player.sideHand).filter((card) => mine.has(card));
    yield* settle(game);
    for (let plays = 0; plays < this.played && left().length > 0 && game.mayPlay(); plays++)
      yield* game.make(player, playingOne(left(), player));
    if (!game.verdict) game.apply(discarding(left()));
  }
}

export class Replay implements Deed {
  readonly text = "play an Action or a Rule from the discards";

  move(table: Table, player: Player): Move {
    const cards = table
      .cardsIn(DISCARDS)
      .filter(({ kind }) => kind === "action" || kind === "rule");
    return { ...playingOne(cards, player), promise: cards.length > 0 ? 0.5 : 0 };
  }
}

export class ExtraTurn implements Deed {
  readonly text = "take another turn after this one, but never a third";

  move(): Move {
    return { sequel: (game) => game.grantExtraTurn(), promise: 1.5 };
  }
}

function playingOne(cards: readonly Card[], player: Player): Move {
  const options = cards.map((card) => playing(card, player));
  return forking("play", "Which of these do you play?", options);
}
