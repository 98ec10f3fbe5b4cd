import { recordOf } from "../collections/record-of.js";

export const ABILITIES = [
  "strength",
  "dexterity",
  "constitution",
  "intelligence",
  "wisdom",
  "charisma",
] as const;
export type AbilityId = (typeof ABILITIES)[number];
export type Scores = Readonly<Record<AbilityId, number>>;

export const SAVES = { fortitude: "constitution", reflex: "dexterity", will: "wisdom" } as const;
export type SaveKind = keyof typeof SAVES;

export function modifierOf(score: number): number {
  return Math.floor((score - 10) / 2);
}

export function scoresFrom(scoreOf: (ability: AbilityId) => number): Scores {
  return recordOf(ABILITIES, scoreOf);
}
