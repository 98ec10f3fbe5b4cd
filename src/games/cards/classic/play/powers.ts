import type { Branch, Card, OneOffEffect, StandingEffect, Table } from "../model.js";
import { eventList } from "../table/events.js";
import { isIdle } from "../table/move.js";
import { type CardPlayer, RULES } from "../table/piles.js";
import { performing } from "./playing.js";

/** The free moves that one player's cards and the Rules offer, each once in this turn. */
export class TurnPowers {
  private readonly used: string[] = [];

  constructor(private readonly player: CardPlayer) {}

  available(table: Table): Branch[] {
    const branches: Branch[] = [];
    for (const pile of [this.player.front, RULES])
      for (const card of table.cardsIn(pile))
        for (const effect of card.effects)
          if (this.isUsable(card, effect, table)) branches.push(this.using(card, effect));
    return branches;
  }

  spend({ id }: Branch): void {
    this.used.push(id);
  }

  private isUsable(card: Card, effect: StandingEffect, table: Table): boolean {
    const first = effect.offers?.[0];
    return first !== undefined && !this.used.includes(idOf(card)) && this.canDo(first, table);
  }

  private canDo(oneOff: OneOffEffect, table: Table): boolean {
    return !isIdle(oneOff.move(table, this.player));
  }

  private using(card: Card, { text, offers = [] }: StandingEffect): Branch {
    const events = eventList({ type: "power-used", player: this.player.seat, card: card.name });
    const { followUp, preview } = performing(offers, this.player);
    const move = { events, followUp, preview, cause: card.name };
    return { id: idOf(card), label: `Use ${card.name}`, hint: `${text} It costs no play.`, move };
  }
}

function idOf(card: Card): string {
  return `use:${card.name}`;
}
