import type { Profile } from "../character/profile.js";
import type { Action, Listing } from "./action.js";
import { Blow } from "./blow.js";
import { type Figure, type Forecast, NO_CHANGE, together } from "./forecast.js";
import { type Routine, singleStrike } from "./routines.js";
import type { Strike } from "./strike.js";
import type { Turn } from "./turn.js";

/** A full attack or, for someone who has used their move, a single strike. */
export class WeaponAttack implements Action {
  constructor(
    readonly listing: Listing,
    private readonly routineOf: (profile: Profile) => Routine,
  ) {}

  suits({ profile }: Figure): boolean {
    return this.routineOf(profile).length > 0;
  }

  perform({ actor, foe, hasMoved }: Turn): void {
    const strikes = hasMoved ? [this.single(actor.profile)] : this.routineOf(actor.profile);
    strikes.forEach((strike, place) => {
      if (foe.isDown()) return;
      new Blow(actor, foe, place === 0 ? this.opening(strike, actor, foe) : strike).deal();
    });
  }

  forecast(actor: Figure, foe: Figure): Forecast {
    return this.routineOf(actor.profile).reduce((sum, strike, place) => {
      const made = place === 0 ? this.opening(strike, actor, foe) : strike;
      return together(sum, new Blow(actor, foe, made).forecast());
    }, NO_CHANGE);
  }

  protected single(profile: Profile): Strike {
    return singleStrike(profile);
  }

  /** The first strike, which a special attack makes more of. */
  protected opening(...[strike]: [strike: Strike, actor: Figure, foe: Figure]): Strike {
    return strike;
  }
}
