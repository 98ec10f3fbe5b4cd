import type { SaveKind } from "../character/abilities.js";
import type { Stat } from "../character/effects.js";
import type { Mishap } from "./events.js";
import type { Fighter } from "./fighter.js";

export const D20 = 20;

/** Something to save against. */
export interface Peril {
  readonly difficulty: number;
  /** The special bonuses that help against it. */
  readonly against: readonly Stat[];
}

/** On attacks and saves, a natural 1 always fails and a natural 20 always succeeds. */
export function succeeds(roll: number, bonus: number, target: number): boolean {
  return roll === D20 || (roll !== 1 && roll + bonus >= target);
}

export function successChance(bonus: number, target: number): number {
  return Math.min(19, Math.max(1, D20 + 1 + bonus - target)) / D20;
}

export function checkChance(bonus: number, difficulty: number): number {
  return Math.min(D20, Math.max(0, D20 + 1 + bonus - difficulty)) / D20;
}

export function rollSave({ profile, ring, side }: Fighter, save: SaveKind, peril: Peril): boolean {
  const { difficulty, against } = peril;
  const roll = ring.random.roll(D20);
  const bonus = profile.save(save, against);
  const passed = succeeds(roll, bonus, difficulty);
  ring.emit({ type: "save", by: side, save, roll, bonus, difficulty, passed });
  return passed;
}

export function rollCheck(by: Fighter, check: string, bonus: number, difficulty: number): boolean {
  const { ring, side } = by;
  const roll = ring.random.roll(D20);
  const passed = roll + bonus >= difficulty;
  ring.emit({ type: "check", by: side, check, roll, bonus, difficulty, passed });
  return passed;
}

/** Whether something with this chance in a hundred of going wrong goes right. */
export function avoidsMishap({ ring, side }: Fighter, cause: Mishap, chance: number): boolean {
  if (chance === 0) return true;
  const roll = ring.random.roll(100);
  if (roll <= chance) ring.emit({ type: "mishap", by: side, cause, roll, chance });
  return roll > chance;
}
