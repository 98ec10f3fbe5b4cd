import { counted } from "../../../../text/words.js";
import { isKeeper } from "../cards/card.js";
import type { Deck, StandingEffect, Table } from "../model.js";
import type { CardPlayer } from "../table/piles.js";
import type { Quotas, TurnQuota } from "../table/quotas.js";

const WORDING: Record<keyof Quotas, (amount: number) => string> = {
  draw: (amount) => `Draw ${counted(amount, "card")} a turn.`,
  play: (amount) =>
    `Play ${amount === Infinity ? "all your cards" : counted(amount, "card")} a turn.`,
  handLimit: (amount) => `Between your turns, hold ${atMost(amount, "card")}.`,
  keeperLimit: (amount) => `Between your turns, keep ${atMost(amount, "Keeper")}.`,
  goals: (amount) => `There is room for ${counted(amount, "Goal")}, and any one wins.`,
};

function atMost(amount: number, thing: string): string {
  return amount === 0 ? `no ${thing}s` : `at most ${counted(amount, thing)}`;
}

export function setQuota(subject: keyof Quotas, amount: number): StandingEffect {
  return { text: WORDING[subject](amount), sets: { subject, amount } };
}

/** More draws or plays for the one player with the most Keepers, or with the fewest. */
export class RankBonus implements StandingEffect {
  readonly text: string;

  constructor(
    private readonly rank: "most" | "fewest",
    private readonly subject: TurnQuota,
    private readonly amount: number,
  ) {
    const extra = counted(amount, "extra card");
    this.text = `The one player with the ${rank} Keepers ${subject}s ${extra}.`;
  }

  bonus(table: Table, player: CardPlayer, subject: TurnQuota): number {
    return subject === this.subject && this.isHolder(table, player) ? this.amount : 0;
  }

  holderAt(table: Table): CardPlayer | undefined {
    return table.players.find((player) => this.isHolder(table, player));
  }

  private isHolder(table: Table, player: CardPlayer): boolean {
    const sign = this.rank === "most" ? 1 : -1;
    const own = sign * table.keeperCount(player);
    return table.rivalsOf(player).every((rival) => sign * table.keeperCount(rival) < own);
  }
}

export class KeepersToWin implements StandingEffect {
  readonly text: string;

  constructor(private readonly least: number) {
    this.text = `Nobody wins without at least ${counted(least, "Keeper")}.`;
  }

  barsWin(table: Table, player: CardPlayer): boolean {
    return table.keeperCount(player) < this.least;
  }

  objection({ cards }: Deck): string | undefined {
    const most = cards.filter(isKeeper).length;
    if (most >= this.least) return undefined;
    return `asks for ${counted(this.least, "Keeper")}, but the deck has ${most}`;
  }
}
