import type { Ability } from "../character/abilities.js";
import { bonus, type Effect } from "../character/effects.js";
import type { Fighter } from "../combat/fighter.js";
import { changing, type Figure, type Forecast } from "../combat/forecast.js";
import { Amount } from "./amount.js";
import { Touch } from "./delivery.js";
import { Saving } from "./saving.js";
import { atLevel, type Force, type Scaling, type Working } from "./working.js";

interface Sapping {
  readonly name: string;
  readonly abilities: readonly Ability[];
  readonly dice: Scaling<string>;
  readonly rounds: Scaling<number>;
  /** Damage adds to what was done before. A penalty only takes the place of a smaller one. */
  readonly combine: (before: number, rolled: number) => number;
}

/** Lowers the foe's ability scores. */
export class Drain implements Working {
  private readonly amount: Amount;

  constructor(private readonly sapping: Sapping) {
    this.amount = new Amount(sapping.dice);
  }

  apply(_caster: Fighter, foe: Fighter, force: Force): void {
    const effect = this.effectOn(foe, (ability) => {
      const amount = this.amount.roll({ ...force, times: 1 }, foe.ring.random);
      foe.ring.emit({ type: "drained", to: foe.side, ability, amount });
      return amount;
    });
    foe.gain(effect, atLevel(this.sapping.rounds, force.level));
  }

  forecast(_caster: Figure, foe: Figure, force: Force): Forecast {
    const effect = this.effectOn(foe, () => Math.floor(this.amount.mean(force)));
    return changing("foe", effect, atLevel(this.sapping.rounds, force.level));
  }

  private effectOn({ profile }: Figure, amountOf: (ability: Ability) => number): Effect {
    const { name, abilities, combine } = this.sapping;
    const before = profile.under(name)?.bonuses ?? [];
    const lost = (ability: Ability, place: number): number =>
      combine(-(before[place]?.amount ?? 0), amountOf(ability));
    return {
      name,
      bonuses: abilities.map((ability, place) => bonus(-lost(ability, place), ability)),
    };
  }
}

export const WITHERED = "withered";

const WITHER = new Drain({
  name: WITHERED,
  abilities: ["strength", "constitution"],
  dice: "1d4",
  rounds: Infinity,
  combine: (before, rolled) => before + rolled,
});

export const WITHERING = new Touch("melee", new Saving("fortitude", WITHER));
