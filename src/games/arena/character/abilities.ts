export const ABILITIES = [
  "strength",
  "dexterity",
  "constitution",
  "intelligence",
  "wisdom",
  "charisma",
] as const;
export type Ability = (typeof ABILITIES)[number];
export type Scores = Readonly<Record<Ability, number>>;

export const SAVES = { fortitude: "constitution", reflex: "dexterity", will: "wisdom" } as const;
export type SaveKind = keyof typeof SAVES;

export function modifierOf(score: number): number {
  return Math.floor((score - 10) / 2);
}

export function scoresFrom(scoreOf: (ability: Ability) => number): Scores {
  const scores: Partial<Record<Ability, number>> = {};
  for (const ability of ABILITIES) scores[ability] = scoreOf(ability);
  return scores as Scores;
}
