import { ability, type BoutAction, type Listing, type TurnState } from "./action.js";
import type { DuellistView } from "./duellist-view.js";
import type { Condition } from "./duellist.js";
import { type ActionForecast, changing, healing } from "./forecast.js";
import { type CastingCheck, Power } from "./power.js";
import { limited, type Offering } from "./repertoire.js";
import type { SpellEffect } from "./spell-effect.js";
import type { Reservoir } from "./supplies.js";

/** An action that ends one of the fighter's own conditions, if it passes its checks. */
export function recovery(listing: Listing, from: Condition, checks?: CastingCheck[]): BoutAction {
  const relief = changing("self", { name: from.name }, Infinity);
  const effect: SpellEffect = { apply: (actor) => actor.lose(from), forecast: () => relief };
  return new Power(listing, effect, { checks, suits: (actor) => actor.under(from) !== undefined });
}

/** Heals from a pool of its own, taking no more than the wounds need. */
class Mending implements BoutAction {
  constructor(
    readonly listing: Listing,
    private readonly pool: Reservoir,
  ) {}

  suits(actor: DuellistView): boolean {
    return this.amountFor(actor) > 0;
  }

  perform({ actor }: TurnState): void {
    actor.heal(actor.draw(this.pool, this.amountFor(actor)));
  }

  forecast(actor: DuellistView): ActionForecast {
    return healing(this.amountFor(actor));
  }

  private amountFor(actor: DuellistView): number {
    return Math.min(actor.hitPoints - actor.health, actor.left(this.pool));
  }
}

export function mending(name: string, amount: number): Offering {
  const pool = { holds: name };
  const listing = ability(name, `heals up to ${amount} in a bout`, { deed: "uses" });
  return limited(new Mending(listing, pool), pool, amount);
}
