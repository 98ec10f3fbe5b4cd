import type { Card } from "../classic/cards/card.js";
import type { Deck } from "../classic/cards/deck.js";
import type { Effect, Scene } from "../classic/clauses/clause.js";
import { news } from "../classic/table/events.js";
import { leaders, sole } from "../classic/table/leaders.js";
import type { Move } from "../classic/table/move.js";
import type { Player } from "../classic/table/places.js";
import type { Allowance } from "../classic/table/quotas.js";
import type { Table } from "../classic/table/table.js";
import { zombieCount } from "./creeper.js";
import type { ZombieEvent } from "./events.js";
import { earlierCardWith } from "./only-one.js";

export class Boss implements Effect {
  readonly text =
    "Whoever has most zombies is Boss until someone has more. The Boss draws 1 extra card, " +
    "is passed over when the zombies feed, and wins if an Ungoal ends the game.";
  private holder: Player | undefined;

  /** The holder keeps the title in a tie. A tie between any others leaves it empty. */
  holderAt(table: Table): Player | undefined {
    const most = leaders(table.players, (player) => zombieCount(table, player));
    return this.holder && most.includes(this.holder) ? this.holder : sole(most);
  }

  begin(): void {
    this.holder = undefined;
  }

  demand({ table }: Scene): Move | undefined {
    const heir = this.holderAt(table);
    if (heir === this.holder) return undefined;
    const told = news<ZombieEvent>({ type: "boss-changed", player: heir?.seat ?? null });
    return { news: told, sequel: () => void (this.holder = heir) };
  }

  bonus({ table }: Scene, player: Player, subject: Allowance): number {
    return subject === "draw" && player === this.holderAt(table) ? 1 : 0;
  }

  note({ table }: Scene): string {
    return `now ${this.holderAt(table)?.name ?? "nobody"}`;
  }

  endings({ cards }: Deck): string[] {
    return cards.some((card) => card.kind === "ungoal") ? ["zombie-boss"] : [];
  }

  objection(deck: Deck, card: Card): string | undefined {
    const other = earlierCardWith(Boss, deck, card);
    return other && `names a Boss, as "${other.name}" does already; a deck has room for one`;
  }
}

export function bossAt(table: Table): Player | undefined {
  const effects = table.inForce().map(({ effect }) => effect);
  return effects.find((effect) => effect instanceof Boss)?.holderAt(table);
}
