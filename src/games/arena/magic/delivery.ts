import { D20 } from "../../../engine/dice/d20.js";
import type { ArenaProfile } from "../character/profile.js";
import { type Aim, hitChance, rollToHit } from "../combat/attack-roll.js";
import { FEINTING } from "../combat/conditions.js";
import type { Duellist, DuellistView } from "../combat/duellist.js";
import { type ActionForecast, either, NO_CHANGE, together, weighted } from "../combat/forecast.js";
import {
  atLevel,
  type CastContext,
  type Scaling,
  type SpellEffect,
} from "../combat/spell-effect.js";
import { generalAim } from "../combat/strike.js";
import { isInMetal } from "../gear/kit.js";
import { Hook } from "../stats/hook.js";

interface Touching {
  readonly ifMissed?: SpellEffect;
  /** It does no damage, so it has no critical hits. */
  readonly isHarmless?: true;
  /** What it adds to the attack roll against a foe in metal armour. */
  readonly bonusAgainstMetal?: number;
}

export interface MeleeTouch {
  readonly hasHit: boolean;
  readonly caster: Duellist;
  readonly touch: SpellEffect;
  readonly context: CastContext;
}

/** Run on the caster, just after the attack roll. */
export const ON_MELEE_TOUCH = new Hook<MeleeTouch, void>();

/** An effect that needs an attack roll, which armour does not hinder. */
export class Touch implements SpellEffect {
  constructor(
    private readonly reach: "melee" | "ranged",
    private readonly effect: SpellEffect,
    private readonly touching: Touching = {},
  ) {}

  apply(caster: Duellist, foe: Duellist, context: CastContext): void {
    const { ifMissed } = this.touching;
    const times = rollToHit(caster, foe, this.aim(caster.profile, foe, context));
    if (this.reach === "melee") afterMelee({ caster, touch: this, context, hasHit: times > 0 });
    if (times > 0) this.effect.apply(caster, foe, { ...context, times });
    else ifMissed?.apply(caster, foe, context);
  }

  forecast(caster: DuellistView, foe: DuellistView, context: CastContext): ActionForecast {
    const { ifMissed } = this.touching;
    const chance = hitChance(caster, foe, this.aim(caster.profile, foe, context));
    const missed = ifMissed?.forecast(caster, foe, context) ?? NO_CHANGE;
    return either(chance, this.effect.forecast(caster, foe, context), missed);
  }

  private aim(profile: ArenaProfile, foe: DuellistView, { source }: CastContext): Aim {
    const ranged = this.reach === "ranged";
    const ability = profile.modifier(ranged ? "dexterity" : "strength");
    const { bonusAgainstMetal = 0 } = this.touching;
    const conduction = bonusAgainstMetal > 0 && isInMetal(foe.kit) ? bonusAgainstMetal : 0;
    const bonus = generalAim(profile, ranged) + ability + conduction;
    const threat = this.touching.isHarmless ? Infinity : D20;
    return { name: source, ranged, touch: true, bonus, threat, multiplier: 2 };
  }
}

function afterMelee(touch: MeleeTouch): void {
  const { caster } = touch;
  caster.lose(FEINTING);
  caster.adjusted(ON_MELEE_TOUCH, touch, undefined);
}

/** The same effect several times over, while the foe stands. */
export function volley(count: Scaling<number>, effect: SpellEffect): SpellEffect {
  return {
    apply(caster, foe, context) {
      for (let left = atLevel(count, context.level); left > 0 && !foe.isDown(); left--)
        effect.apply(caster, foe, context);
    },
    forecast: (caster, foe, context) =>
      weighted(effect.forecast(caster, foe, context), atLevel(count, context.level)),
  };
}

/** One effect and then, if the foe still stands, another. */
export function both(first: SpellEffect, second: SpellEffect): SpellEffect {
  return {
    apply(caster, foe, context) {
      first.apply(caster, foe, context);
      if (!foe.isDown()) second.apply(caster, foe, context);
    },
    forecast: (caster, foe, context) =>
      together(first.forecast(caster, foe, context), second.forecast(caster, foe, context)),
  };
}

/** An effect that only some foes are open to. */
export function provided(isOpen: (foe: DuellistView) => boolean, effect: SpellEffect): SpellEffect {
  return {
    apply(caster, foe, context) {
      if (isOpen(foe)) effect.apply(caster, foe, context);
      else foe.ignore(context.source);
    },
    forecast: (caster, foe, context) =>
      isOpen(foe) ? effect.forecast(caster, foe, context) : NO_CHANGE,
  };
}
