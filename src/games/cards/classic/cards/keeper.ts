import { listed } from "../../../../text/words.js";
import type { Move, StandingEffect, Table } from "../model.js";
import { moving } from "../table/move.js";
import type { CardPlayer } from "../table/piles.js";
import { BaseCard } from "./card.js";

export class Keeper extends BaseCard {
  constructor(name: string, tags: readonly string[], effects: readonly StandingEffect[]) {
    const tagged = tags.length > 0 ? [{ text: `One of the ${listed(tags)} cards.` }] : [];
    const clauses = [...tagged, ...effects];
    const worth = 1 + effects.length / 4;
    super({ name, kind: "keeper", clauses, effects, words: [name, ...tags], notes: tags, worth });
  }

  move(_table: Table, player: CardPlayer): Move {
    return moving(this, player.front);
  }
}
