export const SIDE_WORDS = ["hero", "foe", "party", "enemies"] as const;

export function meansHeroes(word: string): boolean {
  return word === "hero" || word === "party";
}
