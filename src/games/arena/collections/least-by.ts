/** The first of the items with the lowest measure. */
export function leastBy<T>(items: readonly T[], measure: (item: T) => number): T | undefined {
  let least: T | undefined;
  let lowest = Infinity;
  for (const item of items) {
    const amount = measure(item);
    if (least === undefined || amount < lowest) [least, lowest] = [item, amount];
  }
  return least;
}
