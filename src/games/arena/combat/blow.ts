import { D20 } from "../../../engine/dice/d20.js";
import { RACE_NAMES, RACES } from "../character/races.js";
import { recordOf } from "../collections/record-of.js";
import { formula } from "../stats/formula.js";
import { Hook } from "../stats/hook.js";
import { hitChance, isOffGuard, rollToHit } from "./attack-roll.js";
import { FEINTING } from "./conditions.js";
import { defenceOf, isLashProof, type Ward } from "./defence.js";
import type { Duellist, DuellistView } from "./duellist.js";
import { type ActionForecast, harming, NO_CHANGE, together, weighted } from "./forecast.js";
import type { Hit, RiderSource, Strike } from "./strike.js";

/** A strike that is about to wound. */
export interface Impact {
  readonly attacker: Duellist;
  readonly target: Duellist;
  readonly strike: Strike;
}

/** Run on the target, who may weaken a hit or turn it aside. */
export const HIT_TAKEN = new Hook<Impact, Hit>();
/** Run on the target, with the damage that has got past their wards. */
export const DAMAGE_TAKEN = new Hook<Impact, number>();

/** For each race, the stats of a grudge against it. They are spelled out once, for speed. */
const GRUDGES = recordOf(RACE_NAMES, (race) => {
  const { kin } = RACES[race];
  return { attack: `attack against ${kin}`, damage: `damage against ${kin}` } as const;
});
const SNEAK_DIE = formula("1d6");

/** One strike at one target, to be weighed up or, between fighters, to be dealt. */
export class WeaponBlow<Who extends DuellistView = Duellist> {
  readonly strike: Strike;

  constructor(
    readonly attacker: Who,
    readonly target: Who,
    strike: Strike,
  ) {
    this.strike = withGrudge(strike, attacker, target);
  }

  forecast(): ActionForecast {
    const { attacker, target, strike } = this;
    const chance = hitChance(attacker, target, strike);
    const blow = harming(chance * Math.min(target.health, this.meanDamage()));
    return strike.riders.length > 0
      ? together(blow, weighted(this.ridersForecast(), chance))
      : blow;
  }

  /** Says how much damage it did. */
  deal(this: WeaponBlow): number {
    const { attacker, target, strike } = this;
    const times = rollToHit(attacker, target, strike);
    const damage = times > 0 ? this.land(times) : 0;
    if (!strike.ranged) attacker.lose(FEINTING);
    return damage;
  }

  /** A hit, however it came about. Says how much damage it did. */
  land(this: WeaponBlow, times: number): number {
    const { target, strike } = this;
    const hit = target.adjusted(HIT_TAKEN, this, { times, sneakDice: this.sneakDice() });
    if (hit.times === 0) return 0;
    const damage = strike.touch ? 0 : this.wound(hit);
    for (const rider of strike.riders) if (!target.isDown()) this.deliver(rider, hit, damage);
    return damage;
  }

  private deliver(this: WeaponBlow, riderFor: RiderSource, hit: Hit, damage: number): void {
    const rider = riderFor(hit, this.target, damage);
    rider?.effect.apply(this.attacker, this.target, rider.context);
  }

  private ridersForecast(): ActionForecast {
    const { attacker, target, strike } = this;
    const usualHit = { times: 1, sneakDice: this.sneakDice() };
    return strike.riders.reduce((sum, riderFor) => {
      const rider = riderFor(usualHit, target, 1);
      return rider ? together(sum, rider.effect.forecast(attacker, target, rider.context)) : sum;
    }, NO_CHANGE);
  }

  private wound(this: WeaponBlow, { times, sneakDice }: Hit): number {
    const { name: source, dice, damage: bonus } = this.strike;
    const rolled = this.roll(times, sneakDice);
    const through = this.isHarmless() ? 0 : rolled - this.soak(rolled);
    const amount = this.target.adjusted(DAMAGE_TAKEN, this, through);
    this.target.hurt({ source, dice: dice.text, bonus, times, sneakDice, rolled, amount });
    return amount;
  }

  private roll(this: WeaponBlow, times: number, sneakDice: number): number {
    let sum = times * this.strike.damage;
    for (let time = 0; time < times; time++) sum += this.attacker.rollDice(this.strike.dice);
    for (let die = 0; die < sneakDice; die++) sum += this.attacker.rollDice(SNEAK_DIE);
    return Math.max(1, sum);
  }

  private soak(this: WeaponBlow, damage: number): number {
    return this.bestWard(({ amount, fuel }) => {
      const stopped = Math.min(damage, amount);
      return fuel ? this.target.draw(fuel, stopped) : stopped;
    });
  }

  private bestWard(stoppedBy: (ward: Ward) => number): number {
    let best = 0;
    for (const ward of defenceOf(this.target.profile).wards) {
      if (!ward.yieldsToMagic || !this.strike.isMagic) best = Math.max(best, stoppedBy(ward));
    }
    return best;
  }

  private meanDamage(): number {
    const { strike } = this;
    if (strike.touch || this.isHarmless()) return 0;
    const criticals = ((D20 + 1 - strike.threat) / D20) * (strike.multiplier - 1);
    const mean = Math.max(1, strike.dice.mean + strike.damage) * (1 + criticals);
    const soaked = this.bestWard(({ amount }) => amount);
    return Math.max(0, mean + this.sneakDice() * SNEAK_DIE.mean - soaked);
  }

  private sneakDice(): number {
    const { attacker, target, strike } = this;
    const dice = attacker.bonus("sneak attack");
    if (dice === 0 || defenceOf(target.profile).missChance > 0) return 0;
    return isOffGuard(attacker, target, strike) ? dice : 0;
  }

  private isHarmless(): boolean {
    const { tags } = this.strike.weapon;
    return tags.includes("lash") && isLashProof(this.target.profile);
  }
}

function withGrudge(strike: Strike, attacker: DuellistView, target: DuellistView): Strike {
  const grudge = GRUDGES[target.character.race];
  const [attack, damage] = [attacker.bonus(grudge.attack), attacker.bonus(grudge.damage)];
  if (attack + damage === 0) return strike;
  return { ...strike, bonus: strike.bonus + attack, damage: strike.damage + damage };
}
