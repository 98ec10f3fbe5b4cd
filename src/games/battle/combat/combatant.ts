import { RulesError } from "../../../engine/rules-error.js";
import {
  Character,
  type Fight,
  type Profile,
  type Side,
  type Tactic,
  type Targeting,
} from "../domain/character.js";
import type { DamageCap } from "../domain/damage-cap.js";
import type { Damage, Defender } from "./damage.js";
import type { DetailedBlow } from "./events.js";

/** The last three are switches: any bonus above 0 turns one on. */
export type CombatStat = "attack" | "armor" | "damage" | "advantage" | "disadvantage" | "exposed";

/** What an ability gives one fighter for one game. Each hook is optional. */
export interface Feature {
  bonus?(stat: CombatStat, bearer: Combatant): number;
  saveBonus?(ability: string | null): number;
  /** The damage left of one part of a blow at the bearer, given that part's type. */
  defend?(amount: number, type: string | null): number;
  /** The damage left of a whole blow, once its parts are added up. */
  reduce?(sum: number): number;
  isImmuneTo?(status: string): boolean;
  /** Called after each blow by the bearer, hit or miss. `wasStruck` is for blows at them. */
  hasStruck?(bearer: Combatant, fight: Fight, blow: DetailedBlow, target: Combatant): void;
  wasStruck?(bearer: Combatant, fight: Fight, blow: DetailedBlow, attacker: Combatant): void;
  startTurn?(bearer: Combatant, fight: Fight): void;
  /** Called after every feature's `startTurn`. Return true to skip the turn's actions. */
  beforeActing?(bearer: Combatant, fight: Fight): boolean | void;
  endTurn?(bearer: Combatant, fight: Fight): void;
  endFight?(): void;
  rest?(): void;
}

export interface CombatProfile extends Profile {
  readonly targeting: Targeting;
  /** Whether healing or rest can bring them back from 0 health. */
  readonly canRise: boolean;
  /** Applies the cap for a blow from one of their allies. */
  readonly friendlyFire: (damage: number) => number;
}

interface Outfit {
  readonly damage: Damage;
  readonly tactic: Tactic;
  readonly features: Feature[];
}

/** A character in a scenario with abilities. It delegates each rule to its features. */
export class Combatant extends Character implements Defender {
  private readonly features: Feature[];
  private readonly cap: DamageCap;

  constructor(
    private readonly traits: CombatProfile,
    private readonly outfit: Outfit,
    id: number,
  ) {
    super(traits, outfit.damage.weapon, outfit.tactic, id);
    this.features = outfit.features;
    this.cap = traits.cap;
  }

  /** The damage of their plain attack. */
  get damage(): Damage {
    return this.outfit.damage;
  }

  get targeting(): Targeting {
    return this.traits.targeting;
  }

  override get armor(): number | null {
    const { armor } = this.traits;
    return armor === null ? null : armor + this.bonus("armor");
  }

  override act(fight: Fight): void {
    for (const feature of this.features) if (this.canAct(fight)) feature.startTurn?.(this, fight);
    // A dead fighter's turn ends here. One who can still be healed gets the end-of-turn hooks.
    if (!fight.isOn() || !this.canBeHealed()) return;
    if (!this.losesActions(fight) && this.isFighting()) super.act(fight);
    for (const feature of this.features) if (fight.isOn()) feature.endTurn?.(this, fight);
  }

  /** An ability may be a user's, and a stray fraction or NaN would spoil every later figure. */
  override setHealth(health: number): void {
    if (Number.isInteger(health)) return super.setHealth(health);
    throw new RulesError(`health must be a whole number, but ${this.name}'s would be ${health}`);
  }

  canAct(fight: Fight): boolean {
    return this.isFighting() && fight.isOn();
  }

  canBeHealed(): boolean {
    return this.isAlive() || this.traits.canRise;
  }

  /** Gives the health that was really regained. */
  heal(amount: number): number {
    const before = this.health;
    this.setHealth(before + amount);
    return this.health - before;
  }

  capped(damage: number): number {
    return this.cap.limit(damage, this.fullHealth);
  }

  /** The attacker's side decides the cap, so a blow from an ally has a different one. */
  sufferFrom(attacker: Combatant, uncapped: number): number {
    if (attacker.isHero() !== this.isHero()) return this.suffer(uncapped);
    const damage = this.traits.friendlyFire(uncapped);
    this.setHealth(this.health - damage);
    return damage;
  }

  bonus(stat: CombatStat): number {
    let sum = 0;
    for (const feature of this.features) sum += feature.bonus?.(stat, this) ?? 0;
    return sum;
  }

  saveBonus(ability: string | null): number {
    return this.features.reduce((sum, feature) => sum + (feature.saveBonus?.(ability) ?? 0), 0);
  }

  defend(amount: number, type: string | null): number {
    return this.features.reduce((left, feature) => feature.defend?.(left, type) ?? left, amount);
  }

  reduce(sum: number): number {
    return this.features.reduce((left, feature) => feature.reduce?.(left) ?? left, sum);
  }

  isImmuneTo(status: string): boolean {
    return this.features.some((feature) => feature.isImmuneTo?.(status));
  }

  afterStriking(target: Combatant, blow: DetailedBlow, fight: Fight): void {
    for (const feature of this.features) feature.hasStruck?.(this, fight, blow, target);
    for (const feature of target.features) feature.wasStruck?.(target, fight, blow, this);
  }

  endFight(): void {
    for (const feature of this.features) feature.endFight?.();
  }

  rest(): void {
    for (const feature of this.features) feature.rest?.();
  }

  /** Returns their feature of that class, and adds one if they have none. */
  feature<Kind extends Feature>(kind: new () => Kind): Kind {
    for (const feature of this.features) if (feature instanceof kind) return feature;
    const gained = new kind();
    this.features.push(gained);
    return gained;
  }

  private losesActions(fight: Fight): boolean {
    let isLost = false;
    for (const feature of this.features) if (feature.beforeActing?.(this, fight)) isLost = true;
    return isLost;
  }
}

/** As soon as one fighter has an ability, the roster makes everyone a Combatant. */
export function combatantsOf(side: Side): readonly Combatant[] {
  return side.members as readonly Combatant[];
}
