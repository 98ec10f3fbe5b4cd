import type { Random } from "../../../engine/dice/random.js";
import type { DamageCap } from "./damage-cap.js";
import type { Faction, Introduction, Report } from "./events.js";
import type { Side } from "./side.js";
import type { Weapon } from "./weapon.js";

/** Something that a character does with their turn. */
export interface Action {
  perform(actor: Character, fight: Fight): void;
}

/** How a character decides what to do. */
export interface Tactic {
  choose(actor: Character, fight: Fight): Action;
}

/** What an action may know of the fight that it happens in. */
export interface Fight {
  readonly random: Random;
  /** Left out when nobody listens, so that no event need be built. */
  readonly report?: Report;
  opponentOf(actor: Character): Character;
}

/** The facts about a character that never change. */
export interface Profile {
  readonly name: string;
  readonly side: Faction;
  readonly fullHealth: number;
  readonly attack: number;
  readonly armor: number | null;
  /** The cap on the blows that they receive. */
  readonly cap: DamageCap;
}

/** Someone in one game. In a duel, a character is a side by itself. */
export class Character implements Side {
  readonly name: string;
  readonly side: Faction;
  readonly fullHealth: number;
  private healthLeft: number;
  private hasEscaped = false;

  constructor(
    private readonly profile: Profile,
    private readonly weapon: Weapon,
    private readonly tactic: Tactic,
    readonly id = 0,
  ) {
    this.name = profile.name;
    this.side = profile.side;
    this.healthLeft = this.fullHealth = profile.fullHealth;
  }

  get health(): number {
    return this.healthLeft;
  }

  get attack(): number {
    return this.profile.attack;
  }

  get armor(): number | null {
    return this.profile.armor;
  }

  get members(): readonly Character[] {
    return [this];
  }

  isHero(): boolean {
    return this.side === "hero";
  }

  isAlive(): boolean {
    return this.healthLeft > 0;
  }

  isFighting(): boolean {
    return this.healthLeft > 0 && !this.hasEscaped;
  }

  count(faction: Faction): number {
    return this.side === faction ? 1 : 0;
  }

  countFallen(faction: Faction): number {
    return this.isAlive() ? 0 : this.count(faction);
  }

  act(fight: Fight): void {
    const action = this.tactic.choose(this, fight);
    action.perform(this, fight);
  }

  rollDamage(roll: number | null, random: Random): number {
    return this.weapon.damage(roll, random);
  }

  /** Takes a blow, and gives the damage that the cap let through. */
  suffer(uncapped: number): number {
    const damage = this.profile.cap.limit(uncapped, this.fullHealth);
    this.setHealth(this.healthLeft - damage);
    return damage;
  }

  /** Health stays between 0 and full. */
  setHealth(health: number): void {
    this.healthLeft = Math.min(this.fullHealth, Math.max(0, health));
  }

  escape(): void {
    this.hasEscaped = true;
  }

  /** As new, for another game. */
  reset(): void {
    this.healthLeft = this.fullHealth;
    this.hasEscaped = false;
  }

  introduce(): Introduction {
    const { name, side, health, id } = this;
    return { name, side, health, weapon: this.weapon.name, id };
  }
}
