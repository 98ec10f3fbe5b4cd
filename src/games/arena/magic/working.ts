import type { Stat } from "../character/effects.js";
import type { Fighter } from "../combat/fighter.js";
import type { Figure, Forecast } from "../combat/forecast.js";
import type { Peril } from "../combat/rolls.js";

export type Metamagic = "empower" | "maximise" | "quicken";

/** How strongly one use of a working lands. */
export interface Force extends Peril {
  readonly source: string;
  readonly level: number;
  readonly metamagic: Metamagic | undefined;
  /** How often the dice are rolled: twice for a critical hit. */
  readonly times: number;
  /** The part of the damage that gets through a save. */
  readonly share: number;
}

/** What a spell, potion or power does. Small workings are put together into larger ones. */
export interface Working {
  apply(caster: Fighter, foe: Fighter, force: Force): void;
  forecast(caster: Figure, foe: Figure, force: Force): Forecast;
}

/** A figure that may depend on the caster level. */
export type Scaling<Value> = Value | ((level: number) => Value);

const NOTHING_SPECIAL: readonly Stat[] = [];

export function atLevel<Value extends string | number>(
  scaling: Scaling<Value>,
  level: number,
): Value {
  return typeof scaling === "function" ? scaling(level) : scaling;
}

export function plainForce(source: string, difficulty: number, level = 1): Force {
  const against = NOTHING_SPECIAL;
  return { source, difficulty, against, level, metamagic: undefined, times: 1, share: 1 };
}
