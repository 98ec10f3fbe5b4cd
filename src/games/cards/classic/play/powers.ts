import type { Branch, Card, OneOffEffect, StandingEffect, Table } from "../model.js";
import { eventList } from "../table/events.js";
import { isIdle } from "../table/move.js";
import { type CardPlayer, RULES } from "../table/piles.js";
import { performing } from "./playing.js";

/** The free moves that the player's cards and the Rules offer, but for those used in this turn. */
export function powersOf(player: CardPlayer, table: Table, used: readonly string[]): Branch[] {
  const branches: Branch[] = [];
  for (const pile of [player.front, RULES])
    for (const card of table.cardsIn(pile))
      for (const effect of card.effects)
        if (effect.offers && !used.includes(idOf(card)) && canDo(effect.offers, table, player))
          branches.push(using(card, effect, player));
  return branches;
}

function idOf({ name }: Card): string {
  return `use:${name}`;
}

function canDo([first]: readonly OneOffEffect[], table: Table, player: CardPlayer): boolean {
  return first !== undefined && !isIdle(first.move(table, player));
}

function using(card: Card, { text, offers = [] }: StandingEffect, player: CardPlayer): Branch {
  const events = eventList({ type: "power-used", player: player.seat, card: card.name });
  const { followUp, preview } = performing(offers, player);
  const move = { events, followUp, preview, cause: card.name };
  return { id: idOf(card), label: `Use ${card.name}`, hint: `${text} It costs no play.`, move };
}
