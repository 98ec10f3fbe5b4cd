import type { SaveKind } from "../character/abilities.js";
import type { Profile } from "../character/profile.js";
import type { Fighter } from "../combat/fighter.js";
import { either, type Figure, type Forecast, NO_CHANGE } from "../combat/forecast.js";
import { rollSave, successChance } from "../combat/rolls.js";
import type { Force, Working } from "./working.js";

/** One working if the foe fails a save, and another, or none, if they pass. */
export class Saving implements Working {
  constructor(
    private readonly save: SaveKind,
    private readonly ifFailed: Working,
    private readonly ifPassed?: Working,
  ) {}

  apply(caster: Fighter, foe: Fighter, force: Force): void {
    const working = rollSave(foe, this.save, force) ? this.ifPassed : this.ifFailed;
    working?.apply(caster, foe, force);
  }

  forecast(caster: Figure, foe: Figure, force: Force): Forecast {
    const chance = successChance(foe.profile.save(this.save, force.against), force.difficulty);
    const passed = this.ifPassed?.forecast(caster, foe, force) ?? NO_CHANGE;
    return either(chance, passed, this.ifFailed.forecast(caster, foe, force));
  }
}

/** A working of which only a share of the damage gets through. */
class Lessened implements Working {
  constructor(
    private readonly working: Working,
    private readonly shareFor: (foe: Profile) => number,
  ) {}

  apply(caster: Fighter, foe: Fighter, force: Force): void {
    this.working.apply(caster, foe, { ...force, share: this.shareFor(foe.profile) });
  }

  forecast(caster: Figure, foe: Figure, force: Force): Forecast {
    return this.working.forecast(caster, foe, { ...force, share: this.shareFor(foe.profile) });
  }
}

export function halved(working: Working): Working {
  return new Lessened(working, () => 0.5);
}

export function willHalves(working: Working): Working {
  return new Saving("will", working, halved(working));
}

export function reflexHalves(working: Working): Working {
  const failed = new Lessened(working, (foe) => (evades(foe, "improved evasion") ? 0.5 : 1));
  return new Saving(
    "reflex",
    failed,
    new Lessened(working, (foe) => (evades(foe, "evasion") ? 0 : 0.5)),
  );
}

function evades(foe: Profile, knack: "evasion" | "improved evasion"): boolean {
  return foe.has(knack) && !foe.has("helpless");
}
