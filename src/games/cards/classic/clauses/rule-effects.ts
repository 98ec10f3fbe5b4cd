import { counted } from "../../../../text/words.js";
import { isKeeper } from "../cards/card.js";
import type { Quotas, StandingEffect, Table, TurnQuota } from "../model.js";
import type { Makers } from "../scenario/card-maker.js";
import type { CardPlayer } from "../table/piles.js";

export const RULE_EFFECTS = {
  draw: (count: number) => quota("draw", count, `Draw ${counted(count, "card")} a turn.`),
  play: (count: number | "all") =>
    count === "all"
      ? quota("play", Infinity, "Play all your cards a turn.")
      : quota("play", count, `Play ${counted(count, "card")} a turn.`),
  handLimit: (count: number) =>
    quota("handLimit", count, `Between your turns, hold ${atMost(count, "card")}.`),
  keeperLimit: (count: number) =>
    quota("keeperLimit", count, `Between your turns, keep ${atMost(count, "Keeper")}.`),
  goals: (count: number) =>
    quota("goals", count, `There is room for ${counted(count, "Goal")}, and any one wins.`),
  poorestDraws: (count: number) => rankBonus("fewest", "draw", count),
  richestPlays: (count: number) => rankBonus("most", "play", count),
  keepersToWin: (least: number) => ({
    text: `Nobody wins without at least ${counted(least, "Keeper")}.`,
    barsWin: (table, player) => table.keeperCount(player) < least,
    objection({ cards }) {
      const most = cards.filter(isKeeper).length;
      if (most >= least) return undefined;
      return `asks for ${counted(least, "Keeper")}, but the deck has ${most}`;
    },
  }),
} satisfies Makers<StandingEffect>;

function quota(subject: keyof Quotas, amount: number, text: string): StandingEffect {
  return { text, sets: { subject, amount } };
}

function atMost(amount: number, thing: string): string {
  return amount === 0 ? `no ${thing}s` : `at most ${counted(amount, thing)}`;
}

type Rank = "most" | "fewest";

/** More draws or plays for the one player with the most Keepers, or with the fewest. */
function rankBonus(rank: Rank, subject: TurnQuota, amount: number): StandingEffect {
  return {
    text: `The one player with the ${rank} Keepers ${subject}s ${counted(amount, "extra card")}.`,
    bonus: (table, player, asked) => (asked === subject && has(rank, table, player) ? amount : 0),
    holderAt: (table) => table.players.find((player) => has(rank, table, player)),
  };
}

function has(rank: Rank, table: Table, player: CardPlayer): boolean {
  const sign = rank === "most" ? 1 : -1;
  const own = sign * table.keeperCount(player);
  return table.rivalsOf(player).every((rival) => sign * table.keeperCount(rival) < own);
}
