import type { Action, ActionType, Listing } from "./action.js";
import { changing, type Figure, type Forecast, healing } from "./forecast.js";
import type { Turn } from "./turn.js";

/** Ends one of the fighter's own conditions. */
export class Recovery implements Action {
  readonly listing: Listing;
  private readonly outcome: Forecast;

  constructor(
    name: string,
    takes: ActionType,
    private readonly condition: string,
  ) {
    this.listing = { id: name, name, about: `no longer ${condition}`, menu: "ability", takes };
    this.outcome = changing("self", { name: condition }, Infinity);
  }

  suits({ profile }: Figure): boolean {
    return profile.under(this.condition) !== undefined;
  }

  perform({ actor }: Turn): void {
    actor.lose(this.condition);
  }

  forecast(): Forecast {
    return this.outcome;
  }
}

/** Heals from a pool of its own name, taking no more than the wounds need. */
export class Mending implements Action {
  readonly listing: Listing;

  constructor(name: string, pool: number) {
    const about = `heals up to ${pool} in a bout`;
    this.listing = { id: name, name, about, menu: "ability", takes: "standard", deed: "uses" };
  }

  suits(actor: Figure): boolean {
    return this.amountFor(actor) > 0;
  }

  perform({ actor }: Turn): void {
    actor.heal(actor.supplies.draw(this.listing.name, this.amountFor(actor)));
  }

  forecast(actor: Figure): Forecast {
    return healing(this.amountFor(actor));
  }

  private amountFor({ profile, health, supplies }: Figure): number {
    return Math.min(profile.hitPoints - health, supplies.left(this.listing.name));
  }
}
