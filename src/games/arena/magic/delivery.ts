import { type Aim, hitChance, rollToHit } from "../combat/attack-roll.js";
import { FEINTING } from "../combat/conditions.js";
import type { Fighter } from "../combat/fighter.js";
import {
  either,
  type Figure,
  type Forecast,
  NO_CHANGE,
  together,
  weighted,
} from "../combat/forecast.js";
import { D20 } from "../combat/rolls.js";
import { generalAim } from "../combat/strike.js";
import { atLevel, type Force, type Scaling, type Working } from "./working.js";

interface Touching {
  readonly ifMissed?: Working;
  /** What the foe's own state adds to the attack roll. */
  readonly bonusAgainst?: (foe: Figure) => number;
}

/** A working that needs an attack roll, which armour does not hinder. */
export class Touch implements Working {
  constructor(
    private readonly reach: "melee" | "ranged",
    private readonly working: Working,
    private readonly touching: Touching = {},
  ) {}

  apply(caster: Fighter, foe: Fighter, force: Force): void {
    const { ifMissed } = this.touching;
    const times = rollToHit(caster, foe, this.aim(caster, foe, force));
    if (this.reach === "melee") caster.lose(FEINTING.name);
    if (times > 0) this.working.apply(caster, foe, { ...force, times });
    else ifMissed?.apply(caster, foe, force);
  }

  forecast(caster: Figure, foe: Figure, force: Force): Forecast {
    const { ifMissed } = this.touching;
    const chance = hitChance(caster, foe, this.aim(caster, foe, force));
    const missed = ifMissed?.forecast(caster, foe, force) ?? NO_CHANGE;
    return either(chance, this.working.forecast(caster, foe, force), missed);
  }

  private aim({ profile }: Figure, foe: Figure, { source }: Force): Aim {
    const ranged = this.reach === "ranged";
    const ability = profile.modifier(ranged ? "dexterity" : "strength");
    const bonus = generalAim(profile, ranged) + ability + (this.touching.bonusAgainst?.(foe) ?? 0);
    return { name: source, ranged, touch: true, bonus, threat: D20, multiplier: 2 };
  }
}

/** The same working several times over, while the foe stands. */
export class Volley implements Working {
  constructor(
    private readonly count: Scaling<number>,
    private readonly working: Working,
  ) {}

  apply(caster: Fighter, foe: Fighter, force: Force): void {
    const count = atLevel(this.count, force.level);
    for (let shot = 0; shot < count && !foe.isDown(); shot++)
      this.working.apply(caster, foe, force);
  }

  forecast(caster: Figure, foe: Figure, force: Force): Forecast {
    return weighted(this.working.forecast(caster, foe, force), atLevel(this.count, force.level));
  }
}

/** One working and then, if the foe still stands, another. */
export class Both implements Working {
  constructor(
    private readonly first: Working,
    private readonly second: Working,
  ) {}

  apply(caster: Fighter, foe: Fighter, force: Force): void {
    this.first.apply(caster, foe, force);
    if (!foe.isDown()) this.second.apply(caster, foe, force);
  }

  forecast(caster: Figure, foe: Figure, force: Force): Forecast {
    const first = this.first.forecast(caster, foe, force);
    return together(first, this.second.forecast(caster, foe, force));
  }
}

/** A working that only some foes are open to. */
export class Provided implements Working {
  constructor(
    private readonly isOpen: (foe: Figure) => boolean,
    private readonly working: Working,
  ) {}

  apply(caster: Fighter, foe: Fighter, force: Force): void {
    if (this.isOpen(foe)) this.working.apply(caster, foe, force);
    else foe.ring.emit({ type: "unaffected", to: foe.side, source: force.source });
  }

  forecast(caster: Figure, foe: Figure, force: Force): Forecast {
    return this.isOpen(foe) ? this.working.forecast(caster, foe, force) : NO_CHANGE;
  }
}
