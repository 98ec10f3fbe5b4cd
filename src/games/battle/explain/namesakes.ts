import type { BattleFigures } from "./figures.js";

/** For a reader: those who share a name are numbered in listed order, as "Goblin #2". */
export function withNamesakesNumbered(figures: BattleFigures): BattleFigures {
  const { fighters, encounters } = figures;
  return { ...figures, fighters: numbered(fighters), encounters: numbered(encounters) };
}

function numbered<Row extends { readonly name: string }>(rows: readonly Row[]): Row[] {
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
