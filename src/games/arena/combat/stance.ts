import type { Bonus, Trait } from "../character/effects.js";
import type { Action, Listing } from "./action.js";
import type { Condition } from "./condition.js";
import type { Fighter } from "./fighter.js";
import { changing, type Figure, type Forecast } from "./forecast.js";
import type { Turn } from "./turn.js";

export const EXPERTISE = "combat expertise";
export const DEFENSIVE = "fighting defensively";

/** A way of trading attack for something else. */
export interface Trade {
  readonly name: string;
  readonly barredBy?: readonly Trait[];
  bonuses(amount: number): readonly Bonus[];
  about(amount: number): string;
}

/** Sets a trade to one amount, where it stays until changed. An amount of 0 ends it. */
export class Stance implements Action {
  readonly listing: Listing;
  private readonly condition: Condition;
  private readonly outcome: Forecast;

  constructor(
    trade: Trade,
    private readonly amount: number,
  ) {
    this.listing = listingOf(trade, amount);
    this.condition = { name: trade.name, bonuses: trade.bonuses(amount), quiet: true };
    this.outcome = changing("self", this.condition, Infinity);
  }

  suits({ profile }: Figure): boolean {
    const held = profile.under(this.condition.name);
    return this.amount === 0 ? held !== undefined : held !== this.condition;
  }

  perform({ actor }: Turn): void {
    const { condition, amount } = this;
    if (amount === 0) return endStance(actor, condition.name);
    actor.gain(condition, Infinity);
    actor.ring.emit({ type: "stance", by: actor.side, name: condition.name, amount });
  }

  forecast(): Forecast {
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

export function endStance(fighter: Fighter, name: string): void {
  if (!fighter.profile.under(name)) return;
  fighter.lose(name);
  fighter.ring.emit({ type: "stance", by: fighter.side, name, amount: 0 });
}

/** A guard is bought with attack bonus, so it lapses in a turn that has no attack. */
export function dropGuard(fighter: Fighter): void {
  endStance(fighter, EXPERTISE);
  endStance(fighter, DEFENSIVE);
}
