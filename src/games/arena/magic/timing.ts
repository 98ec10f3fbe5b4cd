import type { Listing } from "../combat/action.js";
import type { Fighter } from "../combat/fighter.js";
import { type Figure, type Forecast, weighted } from "../combat/forecast.js";
import { Power } from "../combat/power.js";
import { keepsConcentration } from "./hurdles.js";
import type { Force, Working } from "./working.js";

/** The share of a slow spell's worth that is left after the risk of losing it. */
const SURVIVES_THE_ROUND = 0.6;

/** A spell that takes a round to cast. It lands just before the caster's next turn, if they last. */
export class Slow implements Working {
  constructor(
    private readonly working: Working,
    private readonly spellLevel: number,
  ) {}

  apply(caster: Fighter, foe: Fighter, force: Force): void {
    if (force.metamagic === "quicken") return this.working.apply(caster, foe, force);
    const name = `casting ${force.source}`;
    const onHurt = (_bearer: Fighter, damage: number): void => {
      if (!keepsConcentration(caster, damage, this.spellLevel)) caster.lose(name);
    };
    caster.gain({ name, onHurt, onExpiry: () => this.land(caster, foe, force) }, 1);
  }

  forecast(caster: Figure, foe: Figure, force: Force): Forecast {
    const outcome = this.working.forecast(caster, foe, force);
    return force.metamagic === "quicken" ? outcome : weighted(outcome, SURVIVES_THE_ROUND);
  }

  private land(caster: Fighter, foe: Fighter, force: Force): void {
    if (!caster.profile.has("cannot act")) this.working.apply(caster, foe, force);
  }
}

/** A working that comes once at the casting, and then once for each standard action spent on it. */
export class Recurring implements Working {
  constructor(
    private readonly working: Working,
    private readonly uses: (level: number) => number,
  ) {}

  apply(caster: Fighter, foe: Fighter, force: Force): void {
    const { source: name, level } = force;
    const grants = new Power(againListing(name), this.working, { force: () => force });
    caster.supplies.set(name, this.uses(level) - 1);
    if (this.uses(level) > 1) caster.gain({ name, fuel: name, grants }, 10 * level);
    this.working.apply(caster, foe, force);
  }

  forecast(caster: Figure, foe: Figure, force: Force): Forecast {
    const isRunning = caster.supplies.left(force.source) > 0;
    return weighted(this.working.forecast(caster, foe, force), isRunning ? 0.5 : 1);
  }
}

function againListing(spell: string): Listing {
  const name = `${spell} again`;
  const offer = {
    id: name,
    name,
    about: "once more, from the same casting",
    menu: "spell",
  } as const;
  return { ...offer, takes: "standard", costs: [[spell]], deed: "uses" };
}
