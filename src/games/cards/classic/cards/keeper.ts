import { listed } from "../../../../text/words.js";
import type { Effect } from "../clauses/clause.js";
import type { Move } from "../table/move.js";
import type { Player } from "../table/places.js";
import type { Table } from "../table/table.js";
import { Card } from "./card.js";

export class Keeper extends Card {
  readonly kind = "keeper";

  constructor(
    name: string,
    private readonly tags: readonly string[],
    override readonly effects: readonly Effect[],
  ) {
    super(name, tags.length > 0 ? [{ text: `Counts as ${listed(tags)}.` }, ...effects] : effects);
  }

  move(_table: Table, player: Player): Move {
    return { shifts: [{ card: this, to: player.front }] };
  }

  override get words(): readonly string[] {
    return [this.name, ...this.tags];
  }

  override get notes(): readonly string[] {
    return this.tags;
  }

  override get worth(): number {
    return 1 + this.effects.length / 4;
  }
}
