import type { BoutAction, Listing, TurnState } from "./action.js";
import { WeaponBlow } from "./blow.js";
import type { DuellistView } from "./duellist-view.js";
import type { Duellist } from "./duellist.js";
import { type ActionForecast, healing, NO_CHANGE, together } from "./forecast.js";
import { costOfProvoking, provoke } from "./opportunity.js";
import { fullRoutine, type Routine, singleStrike } from "./routines.js";
import type { Strike } from "./strike.js";

/** A full attack or, for someone who has used their move, a single strike. */
export class WeaponAttack implements BoutAction {
  readonly isWeaponAttack = true;

  constructor(
    readonly listing: Listing,
    private readonly routineOf = fullRoutine,
    private readonly singleOf = singleStrike,
  ) {}

  suits(actor: DuellistView, foe: DuellistView): boolean {
    return this.isOpen?.(actor, foe) ?? true;
  }

  perform({ actor, foe, hasMoved }: TurnState): void {
    const routine: Routine = hasMoved
      ? [this.singleOf(actor.profile)]
      : this.routineOf(actor.profile);
    for (const strike of this.varied?.(routine, actor, foe) ?? routine) attempt(strike, actor, foe);
  }

  forecast(actor: DuellistView, foe: DuellistView): ActionForecast {
    const routine = this.routineOf(actor.profile);
    const strikes = this.varied?.(routine, actor, foe) ?? routine;
    let sum = strikes[0]?.provokes ? healing(-costOfProvoking(actor, foe)) : NO_CHANGE;
    for (const strike of strikes)
      sum = together(sum, new WeaponBlow(actor, foe, strike).forecast());
    return sum;
  }

  /** For a special attack: when it can be made, and the strikes that it makes of a routine. */
  protected isOpen?(actor: DuellistView, foe: DuellistView): boolean;
  protected varied?(routine: Routine, actor: DuellistView, foe: DuellistView): readonly Strike[];
}

function attempt(strike: Strike, actor: Duellist, foe: Duellist): void {
  const goesOn = (): boolean => !actor.isDown() && !foe.isDown();
  if (strike.provokes && goesOn()) provoke(actor, foe);
  if (goesOn()) new WeaponBlow(actor, foe, strike).deal();
}
