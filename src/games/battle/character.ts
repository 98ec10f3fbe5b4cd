import type { Emit } from "../../engine/events.js";
import type { Random } from "../../engine/dice/random.js";
import type { DamageCap } from "./damage-cap.js";
import type { Blow, Introduction, Side } from "./events.js";
import type { Weapon } from "./weapon.js";

/** What is true of someone in every game. */
export interface Profile {
  readonly name: string;
  readonly side: Side;
  readonly fullHealth: number;
  readonly attack: number;
  readonly armor: number | null;
  /** The cap on blows at them. */
  readonly cap: DamageCap;
  /** They draw one of these before the game, and keep it. */
  readonly weapons: readonly Weapon[];
}

/** Someone in one game. Their health only ever falls. */
export class Character {
  private healthLeft: number;

  constructor(
    private readonly profile: Profile,
    private readonly weapon: Weapon,
  ) {
    this.healthLeft = profile.fullHealth;
  }

  get health(): number {
    return this.healthLeft;
  }

  get name(): string {
    return this.profile.name;
  }

  get side(): Side {
    return this.profile.side;
  }

  isAlive(): boolean {
    return this.healthLeft > 0;
  }

  isInTheFight(): boolean {
    return this.isAlive();
  }

  introduce(): Introduction {
    return { name: this.name, side: this.side, health: this.health, weapon: this.weapon.name };
  }

  takeTurn(target: Character, random: Random, emit: Emit<Blow>): void {
    const roll = target.profile.armor === null ? null : random.roll(20);
    const hit = lands(roll, this.profile, target.profile);
    const uncapped = hit ? this.weapon.damage(roll, random) : 0;
    const damage = target.suffer(uncapped);
    const by = this.side === "hero" ? "hero" : "foe";
    emit({ type: "blow", by, hit, damage, health: target.health, roll, uncapped });
  }

  private suffer(uncapped: number): number {
    const { cap, fullHealth } = this.profile;
    const damage = cap.limit(uncapped, fullHealth);
    this.healthLeft = Math.max(0, this.healthLeft - damage);
    return damage;
  }
}

/** Without armour there is no roll, and every blow lands. A 1 always misses; a 20 never does. */
export function lands(roll: number | null, { attack }: Profile, { armor }: Profile): boolean {
  if (roll === null || armor === null || roll === 20) return true;
  return roll > 1 && roll + attack >= armor;
}
