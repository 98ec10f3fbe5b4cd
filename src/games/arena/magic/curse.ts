import type { Condition } from "../combat/condition.js";
import { PARALYSED } from "../combat/conditions.js";
import type { Fighter } from "../combat/fighter.js";
import { changing, type Figure, type Forecast, harming, NO_CHANGE } from "../combat/forecast.js";
import { rollSave, successChance } from "../combat/rolls.js";
import { Amount } from "./amount.js";
import { Damage } from "./damage.js";
import { atLevel, type Force, type Scaling, type Working } from "./working.js";

/** A condition laid on the foe. */
export class Curse implements Working {
  constructor(
    private readonly condition: Condition,
    private readonly rounds: Scaling<number>,
  ) {}

  apply(_caster: Fighter, foe: Fighter, { level }: Force): void {
    foe.gain(this.condition, atLevel(this.rounds, level));
  }

  forecast(_caster: Figure, { profile }: Figure, { level }: Force): Forecast {
    if (profile.under(this.condition.name)) return NO_CHANGE;
    return changing("foe", this.condition, atLevel(this.rounds, level));
  }
}

/** A condition laid on the foe for as many rounds as the dice say. */
export class FickleCurse implements Working {
  private readonly rounds: Amount;

  constructor(
    private readonly condition: Condition,
    dice: string,
  ) {
    this.rounds = new Amount(dice);
  }

  apply(_caster: Fighter, foe: Fighter, force: Force): void {
    foe.gain(this.condition, this.rounds.roll(force, foe.ring.random));
  }

  forecast(_caster: Figure, _foe: Figure, force: Force): Forecast {
    return changing("foe", this.condition, this.rounds.mean(force));
  }
}

/** Paralysis, which its victim spends each turn trying to break. */
export const HOLDING: Working = {
  apply(_caster, foe, force) {
    const onTurn = (bearer: Fighter): void => {
      if (rollSave(bearer, "will", force)) bearer.lose(PARALYSED.name);
    };
    foe.gain({ ...PARALYSED, onTurn }, force.level);
  },
  forecast(_caster, { profile }, { level, against, difficulty }) {
    if (profile.has("helpless")) return NO_CHANGE;
    const rounds = 1 / successChance(profile.save("will", against), difficulty);
    return changing("foe", PARALYSED, Math.min(level, rounds));
  },
};

/** Damage now, and again at the start of each of the foe's next turns. */
export class Corrosion implements Working {
  private readonly damage: Damage;

  constructor(
    dice: string,
    private readonly laterRounds: (level: number) => number,
  ) {
    this.damage = new Damage(dice);
  }

  apply(caster: Fighter, foe: Fighter, force: Force): void {
    const rounds = this.laterRounds(force.level);
    const onTurn = (): void => this.damage.apply(caster, foe, { ...force, times: 1 });
    this.damage.apply(caster, foe, force);
    if (rounds > 0 && !foe.isDown()) foe.gain({ name: force.source, onTurn }, rounds);
  }

  /** Later damage counts for half, since the bout may not last. */
  forecast(caster: Figure, foe: Figure, force: Force): Forecast {
    const later = foe.profile.under(force.source) ? 0 : this.laterRounds(force.level) / 2;
    return harming(this.damage.forecast(caster, foe, force).damage * (1 + later));
  }
}
