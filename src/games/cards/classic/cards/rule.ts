import type { Effect } from "../clauses/clause.js";
import { type Move, sending } from "../table/move.js";
import { DISCARDS, RULES } from "../table/places.js";
import type { Table } from "../table/table.js";
import { Card } from "./card.js";

export class Rule extends Card {
  readonly kind = "rule";

  constructor(
    name: string,
    override readonly effects: readonly Effect[],
  ) {
    super(name, effects);
  }

  move(table: Table): Move {
    const replaced = table.cardsIn(RULES).filter((rule) => this.contradicts(rule));
    const shifts = [...sending(replaced, DISCARDS), { card: this, to: RULES }];
    return { shifts, sequel: () => this.effects.forEach((effect) => effect.begin?.()) };
  }

  private contradicts(rule: Card): boolean {
    return subjectsOf(rule).some((subject) => subjectsOf(this).includes(subject));
  }
}

function subjectsOf({ effects }: Card): string[] {
  return effects.map((effect) => effect.sets?.subject).filter((subject) => subject !== undefined);
}
