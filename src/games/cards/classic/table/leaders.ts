/** All who share the highest count. */
export function leaders<Item>(items: readonly Item[], countOf: (item: Item) => number): Item[] {
  const counts = items.map((item) => countOf(item));
  const most = counts.reduce((best, count) => Math.max(best, count), -Infinity);
  return items.filter((_, index) => counts[index] === most);
}

/** The only one; none if there are several. */
export function sole<Item>(items: readonly Item[]): Item | undefined {
  return items.length === 1 ? items[0] : undefined;
}
