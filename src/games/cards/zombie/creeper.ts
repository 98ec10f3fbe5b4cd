import { counted } from "../../../text/words.js";
import { BaseCard, type CardTraits } from "../classic/cards/card.js";
import type { Card, Move, StandingEffect, Table } from "../classic/model.js";
import { eventList } from "../classic/table/events.js";
import { forking, moving, playerBranch } from "../classic/table/move.js";
import type { CardPlayer } from "../classic/table/piles.js";
import type { ZombieEvent } from "./events.js";

/** Goes on the table as soon as it is drawn. One card may show several zombies, or none. */
export class Creeper extends BaseCard {
  constructor(
    name: string,
    readonly zombies: number,
    effects: readonly StandingEffect[],
  ) {
    super(creeperTraits(name, zombies, effects));
  }

  move(_table: Table, { seat: player, front }: CardPlayer): Move {
    const { name: card, zombies, text } = this;
    const events = eventList<ZombieEvent>({ type: "creeper-placed", player, card, zombies, text });
    return { shifts: [{ card: this, to: front }], events };
  }
}

function creeperTraits(name: string, count: number, effects: Card["effects"]): CardTraits {
  const notes = [counted(count, "zombie")];
  const clauses = count > 0 ? [{ text: `${counted(count, "zombie")}.` }, ...effects] : effects;
  const worth = effects.some((effect) => effect.barsWin !== undefined) ? -1.3 : -0.3;
  return { name, kind: "creeper", canBeHeld: false, clauses, effects, words: [name], notes, worth };
}

export function creepersAmong(cards: readonly Card[]): Creeper[] {
  return cards.filter((card) => card instanceof Creeper);
}

export function zombiesOn(card: Card): number {
  return card instanceof Creeper ? card.zombies : 0;
}

export function isZombie(card: Card): boolean {
  return zombiesOn(card) > 0;
}

export function zombieCardsOf(table: Table, player: CardPlayer): Card[] {
  return table.cardsIn(player.front).filter(isZombie);
}

export function zombieCardCount(table: Table, player: CardPlayer): number {
  let count = 0;
  for (const card of table.cardsIn(player.front)) if (isZombie(card)) count++;
  return count;
}

/** Counts zombies, not cards: one card may show several. */
export function zombieCount(table: Table, player: CardPlayer): number {
  let count = 0;
  for (const card of table.cardsIn(player.front)) count += zombiesOn(card);
  return count;
}

export function handingOver(card: Card, takers: readonly CardPlayer[]): Move {
  const options = takers.map((taker) => playerBranch(taker, moving(card, taker.front)));
  return forking("rival", `Who gets ${card.name}?`, options);
}
