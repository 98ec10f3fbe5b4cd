import { successChance } from "../../../engine/dice/d20.js";
import type { ArenaProfile } from "../character/profile.js";
import type { DuellistView } from "../combat/duellist-view.js";
import type { Duellist } from "../combat/duellist.js";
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
class Lessened implements SpellEffect {
  constructor(
    private readonly effect: SpellEffect,
    private readonly shareFor: (foe: ArenaProfile) => number,
  ) {}

  apply(caster: Duellist, foe: Duellist, context: CastContext): void {
    this.effect.apply(caster, foe, { ...context, share: this.shareFor(foe.profile) });
  }

  forecast(caster: DuellistView, foe: DuellistView, context: CastContext): ActionForecast {
    return this.effect.forecast(caster, foe, { ...context, share: this.shareFor(foe.profile) });
  }
}

export function halved(effect: SpellEffect): SpellEffect {
  return new Lessened(effect, () => 0.5);
}

export function willHalves(effect: SpellEffect): SpellEffect {
  return new Saving("will", effect, halved(effect));
}

export function reflexHalves(effect: SpellEffect): SpellEffect {
  const failed = new Lessened(effect, (foe) => (evades(foe, "improved evasion") ? 0.5 : 1));
  return new Saving(
    "reflex",
    failed,
    new Lessened(effect, (foe) => (evades(foe, "evasion") ? 0 : 0.5)),
  );
}

function evades(foe: ArenaProfile, knack: "evasion" | "improved evasion"): boolean {
  return foe.has(knack) && !foe.has("helpless");
}
