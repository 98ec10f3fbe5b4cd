import { ability, type Listing } from "../combat/action.js";
import type { Duellist, DuellistView } from "../combat/duellist.js";
import { type ActionForecast, weighted } from "../combat/forecast.js";
import { Power } from "../combat/power.js";
import { grants } from "../combat/repertoire.js";
import type { CastContext, SpellEffect } from "../combat/spell-effect.js";
import type { Reservoir, Supply } from "../combat/supplies.js";
import { inReach, keepsConcentration } from "./casting-checks.js";

/** The share of a slow spell's worth that is left after the risk of losing it. */
const SURVIVES_THE_ROUND = 0.6;

/** A spell that takes a round to cast. It lands just before the caster's next turn, if they last. */
export class Slow implements SpellEffect {
  constructor(
    private readonly effect: SpellEffect,
    private readonly spellLevel: number,
  ) {}

  apply(caster: Duellist, foe: Duellist, context: CastContext): void {
    if (context.metamagic === "quicken") return this.effect.apply(caster, foe, context);
    const name = `casting ${context.source}`;
    const onHurt = (_bearer: Duellist, damage: number): void => {
      if (!keepsConcentration(caster, damage, this.spellLevel)) caster.lose({ name });
    };
    caster.gain({ name, onHurt, onExpiry: () => this.land(caster, foe, context) }, 1);
  }

  forecast(caster: DuellistView, foe: DuellistView, context: CastContext): ActionForecast {
    const outcome = this.effect.forecast(caster, foe, context);
    return context.metamagic === "quicken" ? outcome : weighted(outcome, SURVIVES_THE_ROUND);
  }

  private land(caster: Duellist, foe: Duellist, context: CastContext): void {
    if (caster.has("cannot act")) return;
    if (foe.has("out of reach")) foe.ignore(context.source);
    else this.effect.apply(caster, foe, context);
  }
}

/** An effect that comes once at the casting, and then once for each standard action spent on it. */
export class Recurring implements SpellEffect {
  private readonly fuel: Reservoir = { holds: "uses of one casting" };

  constructor(
    private readonly effect: SpellEffect,
    private readonly uses: (level: number) => number,
  ) {}

  apply(caster: Duellist, foe: Duellist, context: CastContext): void {
    const { source: name, level } = context;
    const { fuel } = this;
    const means = { checks: [inReach(name)], context: () => context };
    const again = new Power(againListing(name, fuel), this.effect, means);
    caster.restock(fuel, this.uses(level) - 1);
    if (this.uses(level) > 1) caster.gain({ name, fuel, hooks: [grants(again)] }, 10 * level);
    this.effect.apply(caster, foe, context);
  }

  forecast(caster: DuellistView, foe: DuellistView, context: CastContext): ActionForecast {
    const isRunning = caster.left(this.fuel) > 0;
    return weighted(this.effect.forecast(caster, foe, context), isRunning ? 0.5 : 1);
  }
}

function againListing(spell: string, fuel: Supply): Listing {
  const about = "once more, from the same casting";
  return ability(`${spell} again`, about, { menu: "spell", costs: [[fuel]], deed: "uses" });
}
