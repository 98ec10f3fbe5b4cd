/** All who share the highest count. */
export function leaders<Item>(items: readonly Item[], countOf: (item: Item) => number): Item[] {
  const counts: number[] = [];
  for (const item of items) counts.push(countOf(item));
  const most = Math.max(...counts);
  return items.filter((_, index) => counts[index] === most);
}

/** Returns the item if there is exactly one, and otherwise undefined. */
export function sole<Item>(items: readonly Item[]): Item | undefined {
  return items.length === 1 ? items[0] : undefined;
}
