import type { BoutAction, Listing, TurnState } from "./action.js";
import { WeaponBlow } from "./blow.js";
import type { Duellist, DuellistView } from "./duellist.js";
import { type ActionForecast, healing, NO_CHANGE, together } from "./forecast.js";
import { costOfProvoking, provoke } from "./opportunity.js";
import { fullRoutine, type Routine, singleStrike } from "./routines.js";
import type { Strike } from "./strike.js";

/** How a special attack differs from the usual one. */
interface Manner {
  readonly suits?: BoutAction["suits"];
  /** What happens before the first strike. */
  readonly opening?: BoutAction["perform"];
  /** The strikes that it makes of a routine. */
  readonly varied?: (routine: Routine, actor: DuellistView, foe: DuellistView) => readonly Strike[];
}

/** A full attack or, for someone who has used their move, a single strike. */
export class WeaponAttack implements BoutAction {
  readonly isWeaponAttack = true;

  constructor(
    readonly listing: Listing,
    private readonly manner: Manner = {},
    private readonly routineOf = fullRoutine,
    private readonly singleOf = singleStrike,
  ) {}

  suits(actor: DuellistView, foe: DuellistView): boolean {
    return this.manner.suits?.(actor, foe) ?? true;
  }

  perform(turn: TurnState): void {
    const { actor, foe, hasMoved } = turn;
    const { opening, varied } = this.manner;
    opening?.(turn);
    const { profile } = actor;
    const routine: Routine = hasMoved ? [this.singleOf(profile)] : this.routineOf(profile);
    for (const strike of varied?.(routine, actor, foe) ?? routine) attempt(strike, actor, foe);
  }

  forecast(actor: DuellistView, foe: DuellistView): ActionForecast {
    const routine = this.routineOf(actor.profile);
    const strikes = this.manner.varied?.(routine, actor, foe) ?? routine;
    let sum = strikes[0]?.provokes ? healing(-costOfProvoking(actor, foe)) : NO_CHANGE;
    for (const strike of strikes)
      sum = together(sum, new WeaponBlow(actor, foe, strike).forecast());
    return sum;
  }
}

function attempt(strike: Strike, actor: Duellist, foe: Duellist): void {
  const goesOn = (): boolean => !actor.isDown() && !foe.isDown();
  if (strike.provokes && goesOn()) provoke(actor, foe);
  if (goesOn()) new WeaponBlow(actor, foe, strike).deal();
}
