import { groupedBy } from "../../../engine/grouped-by.js";
import type { BattleFigures } from "./figures.js";
import type { MeasureIndex } from "./measure-index.js";

/** What to add to a shared name. `nth` is the place among its rows, and `at` among all. */
type Suffix = (nth: number, at: number) => string;

const NUMBER: Suffix = (nth) => ` #${nth + 1}`;

/** Rows that share a name get their encounter's, as "Goblin (Lair)", or else a number. */
export function withNamesakesNumbered(figures: BattleFigures, index: MeasureIndex): BattleFigures {
  const places = index.fighters.map(({ entry }) => entry.encounter?.name);
  const placed = toldApart(figures.fighters, (_, at) => (places[at] ? ` (${places[at]})` : ""));
  const encounters = toldApart(figures.encounters, NUMBER);
  return { ...figures, fighters: toldApart(placed, NUMBER), encounters };
}

function toldApart<Row extends { name: string }>(rows: readonly Row[], suffix: Suffix): Row[] {
  const byName = groupedBy(rows.entries(), ([, { name }]) => name);
  const told = [...rows];
  for (const alike of [...byName.values()].filter(({ length }) => length > 1))
    alike.forEach(([at, row], nth) => (told[at] = { ...row, name: row.name + suffix(nth, at) }));
  return told;
}
