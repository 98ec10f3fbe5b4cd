import type { ArenaProfile } from "../character/profile.js";
import type { Condition, Duellist, DuellistView } from "../combat/duellist.js";
import { type ActionForecast, changing, healing, NO_CHANGE, together } from "../combat/forecast.js";
import type { CastContext, Scaling, SpellEffect } from "../combat/spell-effect.js";
import { SPARE_HIT_POINTS } from "../combat/supplies.js";
import { Amount } from "./amount.js";

export interface Blessing {
  readonly name: string;
  readonly rounds: (level: number, bearer: ArenaProfile) => number;
  readonly gives: (level: number) => Omit<Condition, "name">;
  /** Dice of spare hit points. They are lost first, and do not add to others. */
  readonly spare?: Scaling<string>;
}

/** A condition that the caster takes on. */
export class Boon implements SpellEffect {
  private readonly byLevel: Condition[] = [];
  private readonly spare: Amount | undefined;

  constructor(private readonly blessing: Blessing) {
    this.spare = blessing.spare ? new Amount(blessing.spare) : undefined;
  }

  static fixed(condition: Condition, rounds: number, spare?: string): Boon {
    return new Boon({ name: condition.name, gives: () => condition, rounds: () => rounds, spare });
  }

  apply(caster: Duellist, _foe: Duellist, context: CastContext): void {
    const { level } = context;
    caster.gain(this.conditionAt(level), this.blessing.rounds(level, caster.profile));
    const spare = this.spare?.roll(context, caster) ?? 0;
    if (spare > caster.left(SPARE_HIT_POINTS)) caster.restock(SPARE_HIT_POINTS, spare);
  }

  forecast(caster: DuellistView, _foe: DuellistView, context: CastContext): ActionForecast {
    const condition = this.conditionAt(context.level);
    if (caster.under(condition)) return NO_CHANGE;
    const boon = changing("self", condition, this.blessing.rounds(context.level, caster.profile));
    return this.spare ? together(boon, healing(this.spare.mean(context))) : boon;
  }

  private conditionAt(level: number): Condition {
    const { name, gives, spare } = this.blessing;
    const onExpiry = spare ? dropSpare : undefined;
    return (this.byLevel[level] ??= { name, onExpiry, ...gives(level) });
  }
}

function dropSpare(bearer: Duellist): void {
  bearer.restock(SPARE_HIT_POINTS, 0);
}

// Durations in rounds, for each caster level.
export const ROUNDS = (level: number): number => level;
export const MINUTES = (level: number): number => 10 * level;
export const TENS_OF_MINUTES = (level: number): number => 100 * level;
export const HOURS = (level: number): number => 600 * level;

/** One more for every `step` caster levels, within bounds. */
export function stepped(level: number, step: number, least: number, most: number): number {
  return Math.min(most, Math.max(least, Math.floor(level / step)));
}
