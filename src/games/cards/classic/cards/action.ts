import { capitalised } from "../../../../text/words.js";
import type { Deed } from "../clauses/clause.js";
import { doing } from "../play/playing.js";
import type { Move } from "../table/move.js";
import type { Player } from "../table/places.js";
import type { Table } from "../table/table.js";
import { Card } from "./card.js";

export class Action extends Card {
  readonly kind = "action";

  constructor(
    name: string,
    private readonly deeds: readonly Deed[],
  ) {
    super(name, deeds);
  }

  override get text(): string {
    return `${capitalised(this.deeds.map((deed) => deed.text).join(", then "))}.`;
  }

  move(_table: Table, player: Player): Move {
    return doing(this.deeds, player);
  }
}
