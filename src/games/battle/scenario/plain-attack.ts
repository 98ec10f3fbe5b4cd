import type { FighterSpec } from "./scenario.js";

export const NO_PLAIN_ATTACK =
  "is for the plain attack, and a fighter with actions has one only with damage or a weapon";

export function hasPlainAttack({ actions, spellcasting, damage, weapon }: FighterSpec): boolean {
  return (actions ?? spellcasting) === undefined || damage !== undefined || weapon !== undefined;
}
