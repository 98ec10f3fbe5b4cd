import type { MeasureIndex } from "./measure-index.js";
import type { BattleFigures } from "./figures.js";

type Named = { readonly name: string };

/** Rows that share a name get their encounter's, as "Goblin (Lair)", or else a number. */
export function withNamesakesNumbered(
  figures: BattleFigures,
  measureIndex: MeasureIndex,
): BattleFigures {
  const places = measureIndex.fighters.map(({ entry }) => entry.encounter?.name);
  const fighters = numbered(placed(figures.fighters, places));
  return { ...figures, fighters, encounters: numbered(figures.encounters) };
}

function placed<Row extends Named>(rows: readonly Row[], places: (string | undefined)[]): Row[] {
  const counts = new Map<string, number>();
  for (const { name } of rows) countOneMore(counts, name);
  return rows.map((row, at) =>
    counts.get(row.name) === 1 || !places[at]
      ? row
      : { ...row, name: `${row.name} (${places[at]})` },
  );
}

function numbered<Row extends Named>(rows: readonly Row[]): Row[] {
  const counts = new Map<string, number>();
  const places = rows.map(({ name }) => countOneMore(counts, name));
  return rows.map((row, at) =>
    counts.get(row.name) === 1 ? row : { ...row, name: `${row.name} #${places[at]}` },
  );
}

function countOneMore(counts: Map<string, number>, name: string): number {
  const count = (counts.get(name) ?? 0) + 1;
  counts.set(name, count);
  return count;
}
