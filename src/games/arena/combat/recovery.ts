import { ability, type BoutAction, type Listing } from "./action.js";
import type { Condition, DuellistView } from "./duellist.js";
import { changing, healing } from "./forecast.js";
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
export function mending(name: string, amount: number): Offering {
  const pool = { holds: name };
  const listing = ability(name, `heals up to ${amount} in a bout`, { deed: "uses" });
  const effect: SpellEffect = {
    apply: (actor) => actor.heal(actor.draw(pool, mendable(actor, pool))),
    forecast: (actor) => healing(mendable(actor, pool)),
  };
  const power = new Power(listing, effect, { suits: (actor) => mendable(actor, pool) > 0 });
  return limited(power, pool, amount);
}

function mendable(actor: DuellistView, pool: Reservoir): number {
  return Math.min(actor.hitPoints - actor.health, actor.left(pool));
}
