import { successChance } from "../../../engine/dice/d20.js";
import { PARALYSED } from "../combat/conditions.js";
import type { Condition, Duellist, DuellistView } from "../combat/duellist.js";
import { type ActionForecast, changing, harming, NO_CHANGE } from "../combat/forecast.js";
import { rollSave } from "../combat/rolls.js";
import {
  atLevel,
  type CastContext,
  type Scaling,
  type SpellEffect,
} from "../combat/spell-effect.js";
import { Hook } from "../stats/hook.js";
import { Amount } from "./amount.js";
import { SpellDamage } from "./damage.js";

export interface Affliction {
  readonly victim: Duellist;
  readonly condition: Condition;
  readonly context: CastContext;
}

/** Run on the victim, when a curse has taken hold. */
export const ON_CURSED = new Hook<Affliction, void>();

function afflict(affliction: Affliction, rounds: number): void {
  const { victim, condition } = affliction;
  victim.gain(condition, rounds);
  victim.adjusted(ON_CURSED, affliction, undefined);
}

/** A condition laid on the foe. */
export function curse(condition: Condition, rounds: Scaling<number>): SpellEffect {
  return {
    apply: (_caster, victim, context) =>
      afflict({ victim, condition, context }, atLevel(rounds, context.level)),
    forecast: (_caster, foe, { level }) =>
      foe.under(condition) ? NO_CHANGE : changing("foe", condition, atLevel(rounds, level)),
  };
}

/** A condition laid on the foe for as many rounds as the dice say. */
export function fickleCurse(condition: Condition, dice: string): SpellEffect {
  const rounds = new Amount(dice);
  return {
    apply: (_caster, foe, context) => foe.gain(condition, rounds.roll(context, foe)),
    forecast: (_caster, _foe, context) => changing("foe", condition, rounds.mean(context)),
  };
}

/** Paralysis, which its victim spends each turn trying to break. */
export const HOLDING: SpellEffect = {
  apply(_caster, foe, context) {
    const onTurn = (bearer: Duellist): void => {
      if (rollSave(bearer, "will", context)) bearer.lose(PARALYSED);
    };
    afflict({ victim: foe, condition: { ...PARALYSED, onTurn }, context }, context.level);
  },
  forecast(_caster, foe, { level, against, difficulty }) {
    if (foe.has("helpless")) return NO_CHANGE;
    const rounds = 1 / successChance(foe.save("will", against), difficulty);
    return changing("foe", PARALYSED, Math.min(level, rounds));
  },
};

/** Damage now, and again at the start of each of the foe's next turns. */
export class Corrosion implements SpellEffect {
  private readonly damage: SpellDamage;

  constructor(
    dice: string,
    private readonly laterRounds: (level: number) => number,
  ) {
    this.damage = new SpellDamage(dice);
  }

  apply(caster: Duellist, foe: Duellist, context: CastContext): void {
    const rounds = this.laterRounds(context.level);
    const onTurn = (): void => this.damage.apply(caster, foe, { ...context, times: 1 });
    this.damage.apply(caster, foe, context);
    if (rounds > 0 && !foe.isDown()) foe.gain({ name: context.source, onTurn }, rounds);
  }

  /** Later damage counts for half, since the bout may not last. */
  forecast(caster: DuellistView, foe: DuellistView, context: CastContext): ActionForecast {
    const later = foe.under({ name: context.source }) ? 0 : this.laterRounds(context.level) / 2;
    return harming(this.damage.forecast(caster, foe, context).damage * (1 + later));
  }
}
