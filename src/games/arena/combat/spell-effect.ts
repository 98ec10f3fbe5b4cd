import type { Stat } from "../stats/effects.js";
import type { Duellist, DuellistView } from "./duellist.js";
import type { Metamagic } from "./events.js";
import type { ActionForecast } from "./forecast.js";
import type { Peril } from "./rolls.js";

/** One use of a spell, item or power: where it comes from, and how strongly it lands. */
export interface CastContext extends Peril {
  readonly source: string;
  readonly level: number;
  readonly metamagic: Metamagic | undefined;
  /** How often the dice are rolled: twice for a critical hit. */
  readonly times: number;
  /** The part of the damage that gets through a save. */
  readonly share: number;
}

/** What a spell, potion or power does. Small effects are put together into larger ones. */
export interface SpellEffect {
  apply(caster: Duellist, foe: Duellist, context: CastContext): void;
  forecast(caster: DuellistView, foe: DuellistView, context: CastContext): ActionForecast;
}

/** A value that may depend on the caster level. */
export type Scaling<Value> = Value | ((level: number) => Value);

const NOTHING_SPECIAL: readonly Stat[] = [];

export function atLevel<Value extends string | number>(
  scaling: Scaling<Value>,
  level: number,
): Value {
  return typeof scaling === "function" ? scaling(level) : scaling;
}

export function plainContext(source: string, difficulty: number, level = 1): CastContext {
  const against = NOTHING_SPECIAL;
  return { source, difficulty, against, level, metamagic: undefined, times: 1, share: 1 };
}
