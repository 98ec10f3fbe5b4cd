import { listed } from "../../../text/words.js";
import { NO_MEAN } from "../../statistics.js";
import type { SweepResult } from "../../sweeping/sweep.js";
import type { Cell } from "../report.js";
import { type CandidateRow, endingsIn, measureMetrics } from "../../sweeping/rows.js";

/** Some neighbouring columns, and how to fill them for a row. */
interface SheetColumns {
  readonly titles: readonly string[];
  cells(row: CandidateRow): readonly Cell[];
}

/** The column that marks the `best` row comes before the measures, where scripts expect it. */
export function sweepSheet(sweep: SweepResult, best?: CandidateRow): Cell[][] {
  const { paths, rows } = sweep;
  const values: SheetColumns = { titles: paths, cells: (row) => row.values };
  const rates = [...endingsIn(rows).map(rateColumns), methodColumns(sweep)];
  const means = measureMetrics(rows).map(({ name }) => meanColumns(name));
  const all = [values, ...rates, ...bestColumn(best), ...means, ...omissionColumns(rows)];
  const header = all.flatMap(({ titles }) => titles);
  return [header, ...rows.map((row) => all.flatMap((columns) => columns.cells(row)))];
}

function rateColumns(ending: string): SheetColumns {
  const cells = ({ endings }: CandidateRow): Cell[] => {
    const { rate, low, high } = endings[ending] ?? { ...NO_MEAN, rate: null };
    return [rate, low, high];
  };
  return { titles: withInterval(ending), cells };
}

function meanColumns(measure: string): SheetColumns {
  const cells = ({ measures }: CandidateRow): Cell[] => {
    const { mean, low, high } = measures?.[measure] ?? NO_MEAN;
    return [mean, low, high];
  };
  return { titles: withInterval(measure), cells };
}

function withInterval(name: string): string[] {
  return [name, `${name} low`, `${name} high`];
}

function methodColumns({ method, runs, seed }: SweepResult): SheetColumns {
  return {
    titles: ["error", "method", "runs", "seed"],
    cells: (row) => [row.error ?? null, method, row.runs ?? runs ?? null, seed ?? null],
  };
}

function bestColumn(best?: CandidateRow): SheetColumns[] {
  return best ? [{ titles: ["best"], cells: (row) => [row === best ? "yes" : null] }] : [];
}

function omissionColumns(rows: readonly CandidateRow[]): SheetColumns[] {
  const cells = ({ leftOut = [] }: CandidateRow): Cell[] => [
    leftOut.map((each) => `${each.name}: ${listed(each.leftOut)}.`).join(" "),
  ];
  return rows.some(({ leftOut }) => leftOut) ? [{ titles: ["left out"], cells }] : [];
}
