export type Bulk = "light" | "medium" | "heavy" | "shield" | "tower shield";

export type ArmourRow = readonly [
  name: string,
  bulk: Bulk,
  gold: number,
  bonus: number,
  maxDexterity: number,
  checkPenalty: number,
  spellFailure: number,
];

export const ARMOURS: readonly ArmourRow[] = [
  ["padded armour", "light", 5, 1, 8, 0, 5],
  ["leather armour", "light", 10, 2, 6, 0, 10],
  ["studded leather", "light", 25, 3, 5, 1, 15],
  ["chain shirt", "light", 100, 4, 4, 2, 20],
  ["hide armour", "medium", 15, 3, 4, 3, 20],
  ["scale mail", "medium", 50, 4, 3, 4, 25],
  ["chainmail", "medium", 150, 5, 2, 5, 30],
  ["breastplate", "medium", 200, 5, 3, 4, 25],
  ["splint mail", "heavy", 200, 6, 0, 7, 40],
  ["banded mail", "heavy", 250, 6, 1, 6, 35],
  ["half-plate", "heavy", 600, 7, 0, 7, 40],
  ["full plate", "heavy", 1500, 8, 1, 6, 35],
];

export const SHIELDS: readonly ArmourRow[] = [
  ["buckler", "shield", 15, 1, Infinity, 1, 5],
  ["light wooden shield", "shield", 3, 1, Infinity, 1, 5],
  ["light steel shield", "shield", 9, 1, Infinity, 1, 5],
  ["heavy wooden shield", "shield", 7, 2, Infinity, 2, 15],
  ["heavy steel shield", "shield", 20, 2, Infinity, 2, 15],
  ["tower shield", "tower shield", 30, 4, 2, 10, 50],
];
