import type { Move, OneOffEffect, Table } from "../model.js";
import { performing } from "../play/playing.js";
import { asSentence } from "../sentence.js";
import type { CardPlayer } from "../table/piles.js";
import { BaseCard } from "./card.js";

export class ActionCard extends BaseCard {
  constructor(
    name: string,
    private readonly oneOffs: readonly OneOffEffect[],
  ) {
    super({ name, kind: "action", clauses: oneOffs, text: asSentence(inOrder(oneOffs)) });
  }

  move(_table: Table, player: CardPlayer): Move {
    return performing(this.oneOffs, player);
  }
}

export function inOrder(oneOffs: readonly OneOffEffect[]): string {
  return oneOffs.map(({ text }) => text).join(", then ");
}
