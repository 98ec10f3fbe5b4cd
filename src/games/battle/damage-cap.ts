import { MILLION } from "../../engine/percentage.js";

/** How much of a weapon's damage one blow may really take. */
export interface DamageCap {
  limit(damage: number, targetFullHealth: number): number;
}

/** Counts in whole millionths, because 0.57 * 100 is 56.99999999999999. */
export class ShareOfHealthCap implements DamageCap {
  constructor(private readonly millionths: number) {}

  limit(damage: number, targetFullHealth: number): number {
    return Math.min(damage, Math.floor((targetFullHealth * this.millionths) / MILLION));
  }
}

/** One blow may kill. */
export class FullHealthCap implements DamageCap {
  limit(damage: number, targetFullHealth: number): number {
    return Math.min(damage, targetFullHealth);
  }
}

export function capOf(millionths: number): DamageCap {
  return millionths < MILLION ? new ShareOfHealthCap(millionths) : new FullHealthCap();
}
