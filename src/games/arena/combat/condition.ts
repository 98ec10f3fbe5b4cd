import type { Effect } from "../character/effects.js";
import type { Action } from "./action.js";
import type { Fighter } from "./fighter.js";

/** An effect that comes and goes during a bout, and may do things of its own. */
export interface Condition extends Effect {
  /** It comes and goes unannounced, because something else tells of it. */
  readonly quiet?: true;
  /** A supply without which it ends early. */
  readonly fuel?: string;
  readonly grants?: Action;
  onStart?(bearer: Fighter): void;
  /** At the start of each of the bearer's turns. */
  onTurn?(bearer: Fighter): void;
  onHurt?(bearer: Fighter, amount: number): void;
  /** When its time is up, but not when it is cut short. */
  onExpiry?(bearer: Fighter): void;
}

export interface Lasting {
  readonly condition: Condition;
  /** Counted in the turns of both fighters, so that it ends just before the count it began on. */
  turnsLeft: number;
}

export const TURNS_IN_ROUND = 2;
