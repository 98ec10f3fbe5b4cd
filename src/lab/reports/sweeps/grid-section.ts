import { capitalised } from "../../../text/words.js";
import type { Metric } from "../../metric.js";
import { highestFirst, meansAlong } from "../../sweeping/means.js";
import { areQuantities, type SweepValue } from "../../sweeping/variation.js";
import { exactly, wilson } from "../../statistics.js";
import type { SweepResult } from "../../sweeping/sweep.js";
import { decimal, shortPercent } from "../figures.js";
import type { Chart, ChartPoint, Section } from "../report.js";
import { cellOf, scaleOf, titleOf } from "./metrics.js";
import { type CandidateRow, figureIn } from "../../sweeping/rows.js";

/** More columns than this do not fit a screen. */
const MOST_COLUMNS = 8;
/** More columns than this leave no room for a decimal. */
const FEW_COLUMNS = 6;
const MEAN = "mean";

interface Axis {
  readonly at: number;
  readonly path: string;
  readonly values: readonly SweepValue[];
}

/** A sweep of two paths as a table: the first path down and the second across, if that fits. */
export class Grid {
  private readonly down: Axis;
  private readonly across: Axis;
  private readonly cells: ReadonlyMap<string, CandidateRow>;

  /** Names are ranked by their mean of `order`. Numbers keep their own order, unless sorted. */
  constructor(
    private readonly sweep: SweepResult,
    order: Metric,
  ) {
    const [first, second] = [axisOf(sweep, 0, order), axisOf(sweep, 1, order)];
    const isTurned = second.values.length > Math.max(MOST_COLUMNS, first.values.length);
    [this.down, this.across] = isTurned ? [second, first] : [first, second];
    this.cells = new Map(sweep.rows.map((row) => [JSON.stringify(row.values), row]));
  }

  section(metric: Metric): Section {
    const { down, across } = this;
    const title = `${capitalised(titleOf(metric))}, by ${down.path} (rows) and ${across.path} (columns)`;
    const rows = this.rowsOf(metric, (row) => cellOf(row, metric, this.sweep.runs, "value"));
    const shortRows = this.rowsOf(metric, (row) => this.shortCell(row, metric));
    return { title, ...this.headings(), rows, shortRows, chart: this.chart(metric) };
  }

  private headings(): Pick<Section, "columns" | "plainColumns"> {
    const { down, across } = this;
    const spoken = across.values.map((value) => `with ${across.path} ${value},`);
    const columns = [down.path, ...across.values.map(String), MEAN];
    return { columns, plainColumns: [down.path, ...spoken, MEAN] };
  }

  private rowsOf(metric: Metric, textOf: (row: CandidateRow) => string): string[][] {
    const means = this.meanCells(this.down, metric);
    const rows = this.down.values.map((value, at) => {
      const cells = this.lineAt(value).map((row) => (row ? textOf(row) : ""));
      return [String(value), ...cells, means[at] ?? ""];
    });
    return [...rows, [MEAN, ...this.meanCells(this.across, metric), ""]];
  }

  private lineAt(down: SweepValue): (CandidateRow | undefined)[] {
    const pairs = this.across.values.map((across) => [across].toSpliced(this.down.at, 0, down));
    return pairs.map((pair) => this.cells.get(JSON.stringify(pair)));
  }

  private meanCells({ at, values }: Axis, metric: Metric): string[] {
    const means = meansAlong(this.sweep, at, metric);
    const texts = new Map(means.map(({ value, mean }) => [value, this.meanText(mean, metric)]));
    return values.map((value) => texts.get(value) ?? "");
  }

  private meanText(mean: number | null, { kind }: Metric): string {
    if (mean === null) return "";
    const { runs } = this.sweep;
    const rate = { value: mean, ...(runs ? wilson(mean * runs, runs) : exactly(mean)) };
    return kind === "ending" ? shortPercent(rate, this.decimals()) : decimal(mean);
  }

  private shortCell(row: CandidateRow, metric: Metric): string {
    const rate = metric.kind === "ending" ? figureIn(row, metric) : undefined;
    return rate
      ? shortPercent(rate, this.decimals())
      : cellOf(row, metric, this.sweep.runs, "value");
  }

  private decimals(): number {
    return this.across.values.length > FEW_COLUMNS ? 0 : 1;
  }

  private chart(metric: Metric): Chart {
    const rows = this.down.values.flatMap((value) => this.lineAt(value));
    const points = rows.flatMap((row) => (row ? this.pointsOf(row, metric) : []));
    const axes = { labelAxis: this.down.path, seriesAxis: this.across.path, ...scaleOf(metric) };
    return { kind: "heat", ...axes, points };
  }

  private pointsOf(row: CandidateRow, metric: Metric): ChartPoint[] {
    const [label, series] = [row.values[this.down.at], row.values[this.across.at]];
    const found = figureIn(row, metric);
    return found ? [{ label: String(label), series: String(series), ...found }] : [];
  }
}

function axisOf(sweep: SweepResult, at: number, order: Metric): Axis {
  const means = meansAlong(sweep, at, order);
  const keepsOrder = !sweep.sort && areQuantities(means.map(({ value }) => value));
  const values = (keepsOrder ? means : highestFirst(means)).map(({ value }) => value);
  return { at, path: sweep.paths[at] ?? "", values };
}
