import type { StatEffect, Trait } from "../stats/effects.js";
import type { BoutAction, Listing, TurnState } from "./action.js";
import type { Condition, Duellist, DuellistView } from "./duellist.js";
import { type ActionForecast, changing } from "./forecast.js";
import type { Offering } from "./repertoire.js";

export const EXPERTISE: Condition = { name: "combat expertise" };
export const DEFENSIVE: Condition = { name: "fighting defensively" };
export const TOTAL_DEFENCE: Condition = { name: "total defence" };

/** A way of trading attack for something else. */
export interface Trade {
  readonly name: string;
  readonly barredBy?: readonly Trait[];
  gives(amount: number): Pick<StatEffect, "bonuses" | "hooks">;
  about(amount: number): string;
}

/** Sets a trade to one amount, where it stays until changed. An amount of 0 ends it. */
export class Stance implements BoutAction {
  readonly listing: Listing;
  private readonly condition: Condition;
  private readonly outcome: ActionForecast;

  constructor(
    trade: Trade,
    private readonly amount: number,
  ) {
    this.listing = listingOf(trade, amount);
    this.condition = { name: trade.name, ...trade.gives(amount), quiet: true };
    this.outcome = changing("self", this.condition, Infinity);
  }

  suits(actor: DuellistView): boolean {
    const held = actor.under(this.condition);
    return this.amount === 0 ? held !== undefined : held !== this.condition;
  }

  perform({ actor }: TurnState): void {
    const { condition, amount } = this;
    if (amount === 0) return endStance(actor, condition);
    actor.gain(condition, Infinity);
    actor.report({ type: "stance", by: actor.side, name: condition.name, amount });
  }

  forecast(): ActionForecast {
    return this.outcome;
  }
}

function listingOf(trade: Trade, amount: number): Listing {
  const { name: family, barredBy } = trade;
  const name = amount === 0 ? `stop ${family}` : `${family} at -${amount}`;
  const about = amount === 0 ? "back to your full attack bonus" : trade.about(amount);
  const id = `${family} ${amount}`;
  return { id, name, about, family, barredBy, menu: "ability", takes: "free", once: family };
}

/** Every amount of a trade from 0 up to the most. */
export function stances(trade: Trade, most: number): Offering {
  return { actions: Array.from({ length: most + 1 }, (_, amount) => new Stance(trade, amount)) };
}

export function endStance(fighter: Duellist, stance: Condition): void {
  if (!fighter.under(stance)) return;
  fighter.lose(stance);
  fighter.report({ type: "stance", by: fighter.side, name: stance.name, amount: 0 });
}

/** A defensive stance is paid for with attack bonus, so it ends in a turn with no attack. */
export function dropGuard(fighter: Duellist): void {
  endStance(fighter, EXPERTISE);
  endStance(fighter, DEFENSIVE);
}
