import type { Profile } from "../character/profile.js";
import type { Action, Listing } from "./action.js";
import { Blow } from "./blow.js";
import { type Figure, type Forecast, NO_CHANGE, together } from "./forecast.js";
import { type Routine, singleStrike } from "./routines.js";
import type { Strike } from "./strike.js";
import type { Turn } from "./turn.js";

/** A full attack or, for someone who has used their move, a single strike. */
export class WeaponAttack implements Action {
  readonly isWeaponAttack = true;

  constructor(
    readonly listing: Listing,
    private readonly routineOf: (profile: Profile) => Routine,
  ) {}

  suits({ profile }: Figure): boolean {
    return this.routineOf(profile).length > 0;
  }

  perform({ actor, foe, hasMoved }: Turn): void {
    const strikes = hasMoved ? [this.single(actor.profile)] : this.routineOf(actor.profile);
    for (const strike of this.opened(strikes, actor, foe)) {
      if (!foe.isDown()) new Blow(actor, foe, strike).deal();
    }
  }

  forecast(actor: Figure, foe: Figure): Forecast {
    const strikes = this.opened(this.routineOf(actor.profile), actor, foe);
    let sum = NO_CHANGE;
    for (const strike of strikes) sum = together(sum, new Blow(actor, foe, strike).forecast());
    return sum;
  }

  protected single(profile: Profile): Strike {
    return singleStrike(profile);
  }

  /** The first strike, which a special attack makes more of. */
  protected opening?(strike: Strike, actor: Figure, foe: Figure): Strike;

  private opened(strikes: Routine, actor: Figure, foe: Figure): Routine {
    const first = this.opening?.(strikes[0] as Strike, actor, foe);
    return first ? strikes.with(0, first) : strikes;
  }
}
