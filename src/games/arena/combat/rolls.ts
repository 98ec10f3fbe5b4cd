import { D20, succeeds } from "../../../engine/dice/d20.js";
import type { SaveKind } from "../stats/abilities.js";
import type { Stat } from "../stats/effects.js";
import type { Duellist } from "./duellist.js";
import type { Mishap } from "./events.js";

/** Something to save against. */
export interface Peril {
  readonly difficulty: number;
  /** The special bonuses that help against it. */
  readonly against: readonly Stat[];
}

/** Unlike an attack or a save, a check has no natural 1 or 20. */
export function checkChance(bonus: number, difficulty: number): number {
  return Math.min(D20, Math.max(0, D20 + 1 + bonus - difficulty)) / D20;
}

export function rollSave(by: Duellist, save: SaveKind, { difficulty, against }: Peril): boolean {
  const roll = by.roll(D20);
  const bonus = by.save(save, against);
  const passed = succeeds(roll, bonus, difficulty);
  by.report({ type: "save", by: by.side, save, roll, bonus, difficulty, passed });
  return passed;
}

export function rollCheck(by: Duellist, check: string, bonus: number, difficulty: number): boolean {
  const roll = by.roll(D20);
  const passed = roll + bonus >= difficulty;
  by.report({ type: "check", by: by.side, check, roll, bonus, difficulty, passed });
  return passed;
}

/** Whether something with this chance in a hundred of going wrong goes right. */
export function avoidsMishap(by: Duellist, cause: Mishap, chance: number): boolean {
  if (chance === 0) return true;
  const roll = by.roll(100);
  if (roll <= chance) by.report({ type: "mishap", by: by.side, cause, roll, chance });
  return roll > chance;
}
