import type { Card, Deck, Move, StandingEffect, Table, TurnQuota } from "../classic/model.js";
import { eventList } from "../classic/table/events.js";
import { leaders, sole } from "../classic/table/leaders.js";
import { type CardPlayer, playerAt } from "../classic/table/piles.js";
import { zombieCount } from "./creeper.js";
import type { ZombieEvent } from "./events.js";
import { earlierCardWith } from "./standing-effects.js";

export class Boss implements StandingEffect {
  readonly text =
    "Whoever has most zombies is Boss until someone has more. The Boss draws 1 extra card, " +
    "is passed over when the zombies feed, and wins if an Ungoal ends the game.";
  private holder: CardPlayer | undefined = undefined;

  /** The holder keeps the title in a tie. If only other players tie, there is no Boss. */
  holderAt(table: Table): CardPlayer | undefined {
    const most = leaders(table.players, (player) => zombieCount(table, player));
    return this.holder && most.includes(this.holder) ? this.holder : sole(most);
  }

  forget(): void {
    this.holder = undefined;
  }

  requiredMove(table: Table): Move | undefined {
    const heir = this.holderAt(table);
    if (heir === this.holder) return undefined;
    const events = eventList<ZombieEvent>({ type: "boss-changed", player: heir?.seat ?? null });
    return { events, followUp: () => this.crown(heir) };
  }

  bonus(table: Table, player: CardPlayer, subject: TurnQuota): number {
    return subject === "draw" && player === this.holderAt(table) ? 1 : 0;
  }

  endings({ cards }: Deck): string[] {
    return cards.some((card) => card.kind === "ungoal") ? ["zombie-boss"] : [];
  }

  objection(deck: Deck, card: Card): string | undefined {
    const other = earlierCardWith(isBoss, deck, card);
    return other && `names a Boss, as "${other.name}" does already; a deck has room for one`;
  }

  private crown(heir: CardPlayer | undefined): void {
    this.holder = heir;
  }
}

function isBoss(effect: StandingEffect): effect is Boss {
  return effect instanceof Boss;
}

/** Only a Rule can name a Boss, and a Rule is in force on every seat. */
export function bossAt(table: Table): CardPlayer | undefined {
  const boss = table.effectOn(playerAt(0), isBoss);
  return boss?.holderAt(table);
}
