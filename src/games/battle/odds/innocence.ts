/**
 * The chance that no citizen has died when the hero meets his k-th enemy, for k from 0 on.
 * `allEscape[j]` is the chance that the first j citizens whom he meets all get away.
 */
export function innocence(enemies: number, allEscape: readonly number[]): number[] {
  const innocent = [1];
  const met = Float64Array.from(allEscape, (_, citizens) => (citizens === 0 ? 1 : 0));
  for (let left = enemies; left > 0; left--) {
    walkToNextEnemy(met, left);
    innocent.push(met.reduce((sum, chance, citizens) => sum + chance * allEscape[citizens]!, 0));
  }
  return innocent;
}

/** `met[j]` is the chance that he has met j citizens. Each person left is as likely to be next. */
function walkToNextEnemy(met: Float64Array, enemiesLeft: number): void {
  for (let citizens = 0; citizens < met.length - 1; citizens++) {
    const citizensLeft = met.length - 1 - citizens;
    const citizenFirst = (met[citizens]! * citizensLeft) / (citizensLeft + enemiesLeft);
    met[citizens]! -= citizenFirst;
    met[citizens + 1]! += citizenFirst;
  }
}
