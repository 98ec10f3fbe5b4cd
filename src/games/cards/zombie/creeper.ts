import { total } from "../../../engine/total.js";
import { counted } from "../../../text/words.js";
import { Card } from "../classic/cards/card.js";
import type { Effect } from "../classic/clauses/clause.js";
import { news } from "../classic/table/events.js";
import { forking, type Move, playerBranch } from "../classic/table/move.js";
import type { Player } from "../classic/table/places.js";
import type { Table } from "../classic/table/table.js";
import type { ZombieEvent } from "./events.js";

/** Goes on the table as soon as it is drawn. One card may show several zombies, or none. */
export class Creeper extends Card {
  readonly kind = "creeper";
  override readonly canBeHeld = false;

  constructor(
    name: string,
    readonly zombies: number,
    override readonly effects: readonly Effect[],
  ) {
    super(name, zombies > 0 ? [{ text: `${counted(zombies, "zombie")}.` }, ...effects] : effects);
  }

  move(_table: Table, player: Player): Move {
    const { name: card, zombies, text } = this;
    const placed = { type: "creeper-placed", player: player.seat, card, zombies, text } as const;
    return { shifts: [{ card: this, to: player.front }], news: news<ZombieEvent>(placed) };
  }

  override get words(): readonly string[] {
    return [this.name];
  }

  override get notes(): readonly string[] {
    return [counted(this.zombies, "zombie")];
  }

  override get worth(): number {
    return this.effects.some((effect) => effect.barsWin !== undefined) ? -1.3 : -0.3;
  }
}

export function creepersAmong(cards: readonly Card[]): Creeper[] {
  return cards.filter((card) => card instanceof Creeper);
}

export function zombiesOn(card: Card): number {
  return card instanceof Creeper ? card.zombies : 0;
}

export function zombieCardsOf(table: Table, player: Player): Card[] {
  return table.cardsIn(player.front).filter((card) => zombiesOn(card) > 0);
}

/** Counts figures, not cards. */
export function zombieCount(table: Table, player: Player): number {
  return total(table.cardsIn(player.front), zombiesOn);
}

export function handingOver(card: Card, takers: readonly Player[]): Move {
  const options = takers.map((to) => playerBranch(to, { shifts: [{ card, to: to.front }] }));
  return forking("rival", `Who gets ${card.name}?`, options);
}
