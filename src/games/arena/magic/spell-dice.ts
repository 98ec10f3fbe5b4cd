/** One die for each caster level, up to a most. */
export function diePerLevel(sides: number, most: number): (level: number) => string {
  return (level) => `${Math.min(level, most)}d${sides}`;
}

/** Some dice, and the caster level on top, up to a most. */
export function plusLevel(dice: string, most: number): (level: number) => string {
  return (level) => `${dice}+${Math.min(level, most)}`;
}

export function tenPerLevel(level: number): string {
  return `${Math.min(10 * level, 150)}`;
}
