import { successChance } from "../../../engine/dice/d20.js";
import type { Duellist, DuellistView } from "../combat/duellist.js";
import { type ActionForecast, either, NO_CHANGE } from "../combat/forecast.js";
import { rollSave } from "../combat/rolls.js";
import type { CastContext, SpellEffect } from "../combat/spell-effect.js";
import type { SaveKind } from "../stats/abilities.js";

/** One effect if the foe fails a save, and another, or none, if they pass. */
export class Saving implements SpellEffect {
  constructor(
    private readonly save: SaveKind,
    private readonly ifFailed: SpellEffect,
    private readonly ifPassed?: SpellEffect,
  ) {}

  apply(caster: Duellist, foe: Duellist, context: CastContext): void {
    const effect = rollSave(foe, this.save, context) ? this.ifPassed : this.ifFailed;
    effect?.apply(caster, foe, context);
  }

  forecast(caster: DuellistView, foe: DuellistView, context: CastContext): ActionForecast {
    const chance = successChance(foe.save(this.save, context.against), context.difficulty);
    const passed = this.ifPassed?.forecast(caster, foe, context) ?? NO_CHANGE;
    return either(chance, passed, this.ifFailed.forecast(caster, foe, context));
  }
}

/** An effect of which only a share of the damage gets through. */
function lessened(effect: SpellEffect, shareFor: (foe: DuellistView) => number): SpellEffect {
  return {
    apply: (caster, foe, context) =>
      effect.apply(caster, foe, { ...context, share: shareFor(foe) }),
    forecast: (caster, foe, context) =>
      effect.forecast(caster, foe, { ...context, share: shareFor(foe) }),
  };
}

export function halved(effect: SpellEffect): SpellEffect {
  return lessened(effect, () => 0.5);
}

export function willHalves(effect: SpellEffect): SpellEffect {
  return new Saving("will", effect, halved(effect));
}

export function reflexHalves(effect: SpellEffect): SpellEffect {
  const failed = lessened(effect, (foe) => (evades(foe, "improved evasion") ? 0.5 : 1));
  const passed = lessened(effect, (foe) => (evades(foe, "evasion") ? 0 : 0.5));
  return new Saving("reflex", failed, passed);
}

function evades(foe: DuellistView, knack: "evasion" | "improved evasion"): boolean {
  return foe.has(knack) && !foe.has("helpless");
}
