import type { Stat } from "../character/effects.js";
import { formula } from "../character/formula.js";
import { type Kin, KINS, RACES } from "../character/races.js";
import { Curse } from "../magic/curse.js";
import { plainForce } from "../magic/working.js";
import { hitChance, isOffGuard, rollToHit } from "./attack-roll.js";
import { ENTANGLED, FEINTING } from "./conditions.js";
import { defenceOf, isLashProof } from "./defence.js";
import type { Fighter } from "./fighter.js";
import { type Figure, type Forecast, harming, together, weighted } from "./forecast.js";
import { D20 } from "./rolls.js";
import type { Strike } from "./strike.js";

interface Grudge {
  readonly attack: Stat;
  readonly damage: Stat;
}

const GRUDGES = Object.fromEntries(KINS.map((kin) => [kin, grudgeAgainst(kin)])) as Record<
  Kin,
  Grudge
>;

const SNEAK_DIE = formula("1d6");
const NETTING = { working: new Curse(ENTANGLED, Infinity), force: plainForce("net", 0) };

/** One strike at one target, to be weighed up or, between fighters, to be dealt. */
export class Blow<Who extends Figure = Fighter> {
  private readonly strike: Strike;

  constructor(
    private readonly attacker: Who,
    private readonly target: Who,
    strike: Strike,
  ) {
    this.strike = withGrudge(strike, attacker, target);
  }

  forecast(): Forecast {
    const { attacker, target, strike } = this;
    const chance = hitChance(attacker, target, strike);
    const blow = harming(chance * Math.min(target.health, this.meanDamage()));
    const rider = riderOf(strike);
    if (!rider) return blow;
    return together(blow, weighted(rider.working.forecast(attacker, target, rider.force), chance));
  }

  /** Says how much damage it did. */
  deal(this: Blow): number {
    const { attacker, target, strike } = this;
    const times = rollToHit(attacker, target, strike);
    const damage = times > 0 ? this.land(times) : 0;
    if (!strike.ranged && attacker.profile.has("feinting")) attacker.lose(FEINTING.name);
    return damage;
  }

  /** A hit, however it came about. Says how much damage it did. */
  land(this: Blow, times: number): number {
    const { attacker, target, strike } = this;
    const damage = strike.touch ? 0 : this.wound(times);
    const rider = target.isDown() || (damage === 0 && !strike.touch) ? undefined : riderOf(strike);
    rider?.working.apply(attacker, target, rider.force);
    return damage;
  }

  private wound(this: Blow, times: number): number {
    const { name: source, dice, damage: bonus } = this.strike;
    const sneakDice = this.sneakDice();
    const rolled = this.roll(times, sneakDice);
    const amount = this.isHarmless() ? 0 : rolled - soak(this.target, rolled);
    this.target.hurt({ source, dice: dice.text, bonus, times, sneakDice, rolled, amount });
    return amount;
  }

  private roll(this: Blow, times: number, sneakDice: number): number {
    const { random } = this.attacker.ring;
    const { dice } = this.strike.dice;
    let sum = times * this.strike.damage;
    for (let time = 0; time < times; time++) sum += dice.roll(random);
    for (let die = 0; die < sneakDice; die++) sum += SNEAK_DIE.dice.roll(random);
    return Math.max(1, sum);
  }

  private meanDamage(): number {
    const { target, strike } = this;
    if (strike.touch || this.isHarmless()) return 0;
    const criticals = ((D20 + 1 - strike.threat) / D20) * (strike.multiplier - 1);
    const mean = Math.max(1, strike.dice.mean + strike.damage) * (1 + criticals);
    const { reduction, stoneskin } = defenceOf(target.profile);
    return Math.max(0, mean + this.sneakDice() * SNEAK_DIE.mean - Math.max(reduction, stoneskin));
  }

  private sneakDice(): number {
    const { attacker, target, strike } = this;
    const dice = attacker.profile.bonus("sneak attack");
    if (dice === 0 || defenceOf(target.profile).missChance > 0) return 0;
    return isOffGuard(attacker, target, strike) ? dice : 0;
  }

  private isHarmless(): boolean {
    const { tags } = this.strike.weapon;
    return tags.includes("lash") && isLashProof(this.target.profile);
  }
}

function grudgeAgainst(kin: Kin): Grudge {
  return { attack: `attack against ${kin}`, damage: `damage against ${kin}` };
}

function withGrudge(strike: Strike, { profile }: Figure, target: Figure): Strike {
  const { race } = target.profile.character;
  const grudge = GRUDGES[RACES[race].kin];
  const attack = profile.bonus(grudge.attack);
  const damage = profile.bonus(grudge.damage);
  if (attack + damage === 0) return strike;
  return { ...strike, bonus: strike.bonus + attack, damage: strike.damage + damage };
}

/** The only weapon that needs no more than a touch is the net. */
function riderOf(strike: Strike): Strike["rider"] {
  return strike.touch ? NETTING : strike.rider;
}

/** Stoneskin and a thick hide do not add up: the better of them counts. */
function soak({ profile, supplies }: Fighter, damage: number): number {
  const { reduction, stoneskin } = defenceOf(profile);
  const stone = supplies.draw("stoneskin", Math.min(damage, stoneskin));
  return Math.max(stone, Math.min(damage, reduction));
}
