import type { Profile } from "../character/profile.js";
import { type Force, plainForce, type Working } from "../magic/working.js";
import type { Action, Listing } from "./action.js";
import type { Fighter } from "./fighter.js";
import { type Figure, type Forecast, NO_CHANGE, weighted } from "./forecast.js";
import type { Turn } from "./turn.js";

/** Something that can spoil an action once it has been paid for. */
export interface Hurdle {
  chance(actor: Figure, foe: Figure): number;
  isCleared(actor: Fighter, foe: Fighter): boolean;
}

interface Means {
  readonly hurdles?: readonly Hurdle[];
  /** Left out: the working has no caster level and allows no save. */
  readonly force?: (profile: Profile) => Force;
}

/** A spell, an item or a class's power: some hurdles, and then a working. */
export class Power implements Action {
  constructor(
    readonly listing: Listing,
    private readonly working: Working,
    private readonly means: Means = {},
  ) {}

  suits(): boolean {
    return true;
  }

  perform({ actor, foe }: Turn): void {
    const isCleared = (this.means.hurdles ?? []).every((hurdle) => hurdle.isCleared(actor, foe));
    if (isCleared) this.working.apply(actor, foe, this.forceOf(actor));
  }

  forecast(actor: Figure, foe: Figure): Forecast {
    const outcome = this.working.forecast(actor, foe, this.forceOf(actor));
    const { hurdles } = this.means;
    if (!hurdles || outcome === NO_CHANGE) return outcome;
    const chance = hurdles.reduce((soFar, hurdle) => soFar * hurdle.chance(actor, foe), 1);
    return weighted(outcome, chance);
  }

  private forceOf({ profile }: Figure): Force {
    return this.means.force?.(profile) ?? plainForce(this.listing.name, 0);
  }
}
