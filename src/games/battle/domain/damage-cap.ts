import { Percentage } from "../../../engine/percentage.js";

/** The most that one blow of the hero's takes of the target's full health. */
export const HERO_CAP = Percentage.of(39);
/** The most that one blow of an enemy's takes of the hero's full health. */
export const ENEMY_CAP = Percentage.of(59);

/** How much of a weapon's damage one blow may really take. */
export interface DamageCap {
  limit(damage: number, targetFullHealth: number): number;
}

/** A share of full health. A share of what is left would shrink, and nobody would ever die. */
export class ShareOfHealthCap implements DamageCap {
  constructor(private readonly share: Percentage) {}

  /** `ShareOfHealthCap.percent(39)`. */
  static percent(percent: number): ShareOfHealthCap {
    return new ShareOfHealthCap(Percentage.of(percent));
  }

  limit(damage: number, targetFullHealth: number): number {
    return this.share.exceeds(damage, targetFullHealth)
      ? damage
      : this.share.shareOf(targetFullHealth);
  }
}

/** The same ceiling for everyone, weak or strong. */
export class FixedCap implements DamageCap {
  constructor(private readonly most: number) {}

  limit(damage: number): number {
    return Math.min(damage, this.most);
  }
}
