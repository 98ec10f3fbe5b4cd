import type { Random } from "../../../engine/dice/random.js";
import type { GameEvent } from "../../../engine/events.js";
import type { DamageCap } from "./damage-cap.js";
import type { Faction, Introduction } from "./events.js";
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
  isOn(): boolean;
  alliesOf(actor: Character): Side;
  opponentsOf(actor: Character): Side;
  report<Event extends GameEvent>(event: Event): void;
}

/** Picks one of those who are still fighting. */
export type Targeting = (characters: readonly Character[], random: Random) => Character;

/** One side of a fight: a single character, or a party of them. */
export interface Side {
  readonly name: string;
  readonly health: number;
  readonly members: readonly Character[];
  isHero(): boolean;
  isFighting(): boolean;
  count(test: (member: Character) => boolean): number;
  pick(by: Targeting, random: Random): Character;
  act(fight: Fight): void;
  introduce(): Introduction;
  introduceAll(): Introduction[];
}

/** What is true of someone in every game. */
export interface Profile {
  readonly name: string;
  readonly side: Faction;
  readonly fullHealth: number;
  readonly attack: number;
  readonly armor: number | null;
  /** The cap on blows at them. */
  readonly cap: DamageCap;
}

/** Someone in one game. A character is a side by itself, so a duel needs no party. */
export class Character implements Side {
  private healthLeft: number;
  private hasEscaped = false;

  constructor(
    private readonly profile: Profile,
    private readonly weapon: Weapon,
    private readonly tactic: Tactic,
    readonly id = 0,
  ) {
    this.healthLeft = profile.fullHealth;
  }

  get name(): string {
    return this.profile.name;
  }

  get side(): Faction {
    return this.profile.side;
  }

  get health(): number {
    return this.healthLeft;
  }

  get fullHealth(): number {
    return this.profile.fullHealth;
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
    return this.isAlive() && !this.hasEscaped;
  }

  count(test: (member: Character) => boolean): number {
    return test(this) ? 1 : 0;
  }

  pick(): Character {
    return this;
  }

  act(fight: Fight): void {
    const action = this.tactic.choose(this, fight);
    action.perform(this, fight);
  }

  rollDamage(roll: number | null, random: Random): number {
    return this.weapon.damage(roll, random);
  }

  capped(damage: number): number {
    return this.profile.cap.limit(damage, this.fullHealth);
  }

  /** Takes a blow, and gives the damage that the cap let through. */
  suffer(uncapped: number): number {
    const damage = this.capped(uncapped);
    this.changeHealth(-damage);
    return damage;
  }

  /** Health stays between 0 and full. */
  changeHealth(change: number): void {
    this.healthLeft = Math.min(this.fullHealth, Math.max(0, this.healthLeft + change));
  }

  escape(): void {
    this.hasEscaped = true;
  }

  introduce(): Introduction {
    const { name, side, health, id } = this;
    return { name, side, health, weapon: this.weapon.name, id };
  }

  introduceAll(): Introduction[] {
    return [this.introduce()];
  }
}
