import type { Random } from "../../../engine/dice/random.js";
import { RulesError } from "../../../engine/rules-error.js";
import type { Profile } from "../domain/character.js";
import type { DamageCap } from "../domain/damage-cap.js";
import type { Faction, Introduction } from "../domain/events.js";
import type { Weapon } from "../domain/weapon.js";

export interface Physique extends Profile {
  readonly weapon: Weapon;
  readonly shield: number;
  /** The cap on a blow from their own side. */
  readonly friendlyCap: DamageCap;
  /** Whether they are still alive at 0 health, so that they can be raised. */
  readonly canRise: boolean;
}

/** A creature's health, and what stands before it. */
export class Body {
  readonly name: string;
  readonly side: Faction;

  health: number;
  fullHealth: number;
  shield: number;
  temporary = 0;
  isDead = false;
  /** They died in this fight. */
  isNewlyDead = false;
  hasEscaped = false;
  hasDropped = false;
  /** Told whenever they fall, rise, leave or gain moves. */
  team: { regroup(): void; heed(moments: number): void } | undefined = undefined;

  constructor(
    private readonly physique: Physique,
    readonly id: number,
  ) {
    this.name = physique.name;
    this.side = physique.side;
    this.health = this.fullHealth = physique.fullHealth;
    this.shield = physique.shield;
  }

  get attack(): number {
    return this.physique.attack;
  }

  get armor(): number | null {
    return this.physique.armor;
  }

  isHero(): boolean {
    return this.side === "hero";
  }

  isAlive(): boolean {
    return this.health > 0;
  }

  isFighting(): boolean {
    return this.health > 0 && !this.hasEscaped;
  }

  /** A module may call this, and a stray fraction or NaN would spoil every later figure. */
  setHealth(health: number): void {
    if (!Number.isInteger(health)) throw notWhole(this.name, health);
    const wasAlive = this.health > 0;
    this.health = this.isDead ? 0 : Math.min(this.fullHealth, Math.max(0, health));
    if (this.health > 0 !== wasAlive) this.fallOrRise(wasAlive);
  }

  /** Gives the health that was really regained. */
  heal(amount: number): number {
    const before = this.health;
    this.setHealth(before + Math.max(0, amount));
    return this.health - before;
  }

  /** The shield and then temporary health take what they can. Gives what they took. */
  absorb(damage: number): number {
    const byShield = Math.min(this.shield, damage);
    const byTemporary = Math.min(this.temporary, damage - byShield);
    this.shield -= byShield;
    this.temporary -= byTemporary;
    return byShield + byTemporary;
  }

  /** The attacker's side decides the cap. */
  capped(damage: number, isFromFoe = true): number {
    const { cap, friendlyCap, fullHealth } = this.physique;
    return (isFromFoe ? cap : friendlyCap).limit(damage, fullHealth);
  }

  /** A cap of all their health is no cap, for what a shield or massive damage makes of a blow. */
  felt(damage: number, isFromFoe: boolean): number {
    const capped = damage === 0 ? 0 : this.capped(damage, isFromFoe);
    return capped === this.physique.fullHealth ? damage : capped;
  }

  /** Ends what has raised or lowered their full health, and their temporary health. */
  renew(): void {
    this.fullHealth = this.physique.fullHealth;
    this.temporary = 0;
    this.setHealth(this.health);
  }

  /** A plain blow, as in a duel. */
  suffer(uncapped: number): number {
    const damage = uncapped === 0 ? 0 : this.capped(uncapped);
    if (damage > 0) this.setHealth(this.health - damage);
    return damage;
  }

  rollDamage(roll: number | null, random: Random): number {
    const { weapon } = this.physique;
    return weapon.damage(roll, random);
  }

  die(): void {
    this.setHealth(0);
    this.isDead = this.isNewlyDead = true;
  }

  raise(): void {
    this.isDead = this.isNewlyDead = false;
    this.setHealth(1);
  }

  escape(): void {
    this.hasEscaped = true;
    this.team?.regroup();
  }

  introduce(): Introduction {
    const { name, side, health, id } = this;
    const { weapon } = this.physique;
    return { name, side, health, weapon: weapon.name, id };
  }

  private fallOrRise(isFall: boolean): void {
    if (isFall) this.hasDropped = true;
    if (isFall && !this.physique.canRise) this.isDead = true;
    this.team?.regroup();
  }
}

function notWhole(name: string, health: number): RulesError {
  return new RulesError(`health must be a whole number, but ${name}'s would be ${health}`);
}
