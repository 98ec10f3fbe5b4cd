import { isKeeper } from "../cards/card.js";
import { counted } from "../../../../text/words.js";
import type { Deck } from "../cards/deck.js";
import { leaders, sole } from "../table/leaders.js";
import type { Player } from "../table/places.js";
import type { Allowance, Quotas } from "../table/quotas.js";
import type { Table } from "../table/table.js";
import type { Effect, Scene } from "./clause.js";

const WORDING: Record<keyof Quotas, (amount: number) => string> = {
  draw: (amount) => `Draw ${counted(amount, "card")} a turn.`,
  play: (amount) =>
    `Play ${amount === Infinity ? "all your cards" : counted(amount, "card")} a turn.`,
  handLimit: (amount) => `Between your turns, hold at most ${counted(amount, "card")}.`,
  keeperLimit: (amount) => `Between your turns, keep at most ${counted(amount, "Keeper")}.`,
  goals: (amount) => `There is room for ${counted(amount, "Goal")}, and any one wins.`,
};

export function setQuota(subject: keyof Quotas, amount: number): Effect {
  return { text: WORDING[subject](amount), sets: { subject, amount } };
}

/** One more draw or play, or several, for the one player with the most Keepers or the fewest. */
export class StandingBonus implements Effect {
  readonly text: string;

  constructor(
    private readonly standing: "most" | "fewest",
    private readonly subject: Allowance,
    private readonly amount: number,
  ) {
    const extra = counted(amount, "extra card");
    this.text = `The one player with the ${standing} Keepers ${subject}s ${extra}.`;
  }

  bonus({ table }: Scene, player: Player, subject: Allowance): number {
    return subject === this.subject && player === this.favourite(table) ? this.amount : 0;
  }

  note({ table }: Scene): string {
    return `now ${this.favourite(table)?.name ?? "nobody"}`;
  }

  private favourite(table: Table): Player | undefined {
    const sign = this.standing === "most" ? 1 : -1;
    return sole(leaders(table.players, (player) => sign * table.keepersOf(player).length));
  }
}

export class KeepersToWin implements Effect {
  readonly text: string;

  constructor(private readonly least: number) {
    this.text = `Nobody wins without at least ${counted(least, "Keeper")}.`;
  }

  barsWin({ table }: Scene, player: Player): boolean {
    return table.keepersOf(player).length < this.least;
  }

  objection({ cards }: Deck): string | undefined {
    const most = cards.filter(isKeeper).length;
    if (most >= this.least) return undefined;
    return `asks for ${counted(this.least, "Keeper")}, but the deck has ${most}`;
  }
}
