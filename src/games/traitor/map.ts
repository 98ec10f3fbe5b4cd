export const PLACES = [
  "Plaza",
  "Temple",
  "Library",
  "Forge",
  "Garden",
  "Baths",
  "Harbour",
] as const;
export type MapPlace = (typeof PLACES)[number];

export const WAYS: Readonly<Record<MapPlace, readonly MapPlace[]>> = {
  Plaza: ["Temple", "Forge", "Baths", "Harbour"],
  Temple: ["Library", "Garden", "Plaza"],
  Library: ["Forge", "Temple"],
  Forge: ["Library", "Plaza"],
  Garden: ["Baths", "Temple"],
  Baths: ["Garden", "Plaza"],
  Harbour: ["Plaza"],
};

/** The first step of a shortest walk to the nearest of the goals. */
export function stepTowards(goals: readonly MapPlace[], from: MapPlace): MapPlace {
  const walks = WAYS[from].map((step) => ({ first: step, last: step }));
  for (const { first, last } of walks) {
    if (goals.includes(last)) return first;
    const unvisited = WAYS[last].filter((next) => walks.every((walk) => walk.last !== next));
    walks.push(...unvisited.map((next) => ({ first, last: next })));
  }
  throw new RangeError("There is nowhere to walk to.");
}
