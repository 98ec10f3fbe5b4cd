type Cost<T> = (item: T) => number;

/** The first of the items with the lowest cost. With a limit, only those under it count. */
export function leastBy<T>(items: readonly T[], costOf: Cost<T>, limit?: number): T | undefined {
  let least: T | undefined;
  let lowest = limit;
  for (const item of items) {
    const cost = costOf(item);
    if (lowest === undefined || cost < lowest) [least, lowest] = [item, cost];
  }
  return least;
}
