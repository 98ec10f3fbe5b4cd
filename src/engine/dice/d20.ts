import type { Random } from "./random.js";

export const D20 = 20;

/** The chance that a roll `succeeds`. */
export function successChance(bonus: number, target: number): number {
  return Math.min(D20 - 1, Math.max(1, D20 + 1 + bonus - target)) / D20;
}

/** The roll plus the bonus must reach the target. A 1 always fails, and a 20 always succeeds. */
export function succeeds(roll: number, bonus: number, target: number): boolean {
  return roll === D20 || (roll !== 1 && roll + bonus >= target);
}

export const D20_FACES: readonly number[] = Array.from({ length: D20 }, (_, at) => at + 1);

export function rollD20(random: Random): number {
  return random.roll(D20);
}
