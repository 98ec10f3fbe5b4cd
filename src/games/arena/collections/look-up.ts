/** Finds content by name. Saves and scenarios are checked on the way in, so a miss is a bug. */
export function lookUp<Entry extends { readonly name: string }>(
  what: string,
  entries: readonly Entry[],
): (name: string) => Entry {
  const byName = new Map(entries.map((entry) => [entry.name, entry]));
  return (name) => byName.get(name) ?? missing(what, name);
}

export function missing(what: string, name: string): never {
  throw new RangeError(`There is no ${what} named "${name}".`);
}
