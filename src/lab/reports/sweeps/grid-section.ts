import { capitalised } from "../../../text/words.js";
import type { Metric } from "../../metric.js";
import type { CandidateRow } from "../../sweeping/candidate.js";
import type { SweepResult } from "../../sweeping/sweep.js";
import { shortPercent } from "../figures.js";
import type { Chart, ChartPoint, Section } from "../report.js";
import { cellOf, figureIn, scaleOf, titleOf } from "./metrics.js";

/** More columns than this do not fit a screen. */
const MOST_COLUMNS = 8;
/** More columns than this leave no room for a decimal. */
const FEW_COLUMNS = 6;

interface Axis {
  readonly at: number;
  readonly path: string;
  readonly labels: readonly string[];
}

/** A sweep of two paths as a table: the first path down and the second across, if that fits. */
export class Grid {
  private readonly down: Axis;
  private readonly across: Axis;
  private readonly cells: ReadonlyMap<string, CandidateRow>;

  constructor(private readonly sweep: SweepResult) {
    const [first, second] = [axisOf(sweep, 0), axisOf(sweep, 1)];
    const isTurned = second.labels.length > Math.max(MOST_COLUMNS, first.labels.length);
    [this.down, this.across] = isTurned ? [second, first] : [first, second];
    this.cells = new Map(sweep.rows.map((row) => [keyOf(this.placeOf(row)), row]));
  }

  section(metric: Metric): Section {
    const { down, across } = this;
    const title = `${capitalised(titleOf(metric))}, by ${down.path} (rows) and ${across.path} (columns)`;
    const rows = this.rowsOf((row) => cellOf(row, metric, this.sweep.runs, "value"));
    const shortRows = this.rowsOf((row) => this.shortCell(row, metric));
    return { title, ...this.headings(), rows, shortRows, chart: this.chart(metric) };
  }

  private headings(): Pick<Section, "columns" | "plainColumns"> {
    const { down, across } = this;
    const spoken = across.labels.map((label) => `with ${across.path} ${label},`);
    return { columns: [down.path, ...across.labels], plainColumns: [down.path, ...spoken] };
  }

  private rowsOf(textOf: (row: CandidateRow) => string): string[][] {
    const { down, across } = this;
    return down.labels.map((label) => {
      const rows = across.labels.map((series) => this.cells.get(keyOf({ label, series })));
      return [label, ...rows.map((row) => (row ? textOf(row) : ""))];
    });
  }

  private shortCell(row: CandidateRow, metric: Metric): string {
    const rate = metric.kind === "ending" ? figureIn(row, metric) : undefined;
    const decimals = this.across.labels.length > FEW_COLUMNS ? 0 : 1;
    return rate ? shortPercent(rate, decimals) : cellOf(row, metric, this.sweep.runs, "value");
  }

  private chart(metric: Metric): Chart {
    const points = this.sweep.rows.flatMap((row) => {
      const found = figureIn(row, metric);
      return found ? [{ ...this.placeOf(row), ...found }] : [];
    });
    const axes = { labelAxis: this.down.path, seriesAxis: this.across.path, ...scaleOf(metric) };
    return { kind: "heat", ...axes, points };
  }

  private placeOf({ values }: CandidateRow): Pick<ChartPoint, "label" | "series"> {
    return { label: String(values[this.down.at]), series: String(values[this.across.at]) };
  }
}

function axisOf({ paths, rows }: SweepResult, at: number): Axis {
  const labels = [...new Set(rows.map(({ values }) => String(values[at])))];
  return { at, path: paths[at] ?? "", labels };
}

function keyOf({ label, series }: Pick<ChartPoint, "label" | "series">): string {
  return JSON.stringify([label, series]);
}
