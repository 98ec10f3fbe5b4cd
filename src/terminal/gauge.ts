import type { ChalkInstance } from "chalk";
import type { Gauge } from "../engine/line.js";
import { grouped, sanitize } from "../text/words.js";
import { truncated } from "./layout.js";

const CELLS = 10;
const LONGEST_LABEL = 16;
/** The columns kept for the value, so that the bars of most games stand in line. */
const FIGURE = 3;

/** A coloured bar, after the name of its owner. With a caption it has figures: `Otto -5 BAR 21`. */
export function drawGauge(gauge: Gauge, chalk: ChalkInstance): string {
  const { value, label, caption, change } = gauge;
  const owner = label ? [chalk.dim(truncated(sanitize(label), LONGEST_LABEL))] : [];
  if (caption === undefined) return [...owner, barOf(gauge, chalk)].join(" ");
  const moved = change ? [`${change > 0 ? "+" : ""}${grouped(change)}`] : [];
  return [...owner, ...moved, barOf(gauge, chalk), grouped(value).padStart(FIGURE)].join(" ");
}

function barOf({ value, full }: Gauge, chalk: ChalkInstance): string {
  const share = value / full || 0;
  const filled = filledCells(share);
  const colour = share > 0.5 ? "green" : share > 0.25 ? "yellow" : "red";
  return chalk[colour]("█".repeat(filled)) + chalk.dim("░".repeat(CELLS - filled));
}

/** Rounding never makes a bar look full or empty when it is not. */
function filledCells(share: number): number {
  if (share <= 0) return 0;
  if (share >= 1) return CELLS;
  return Math.min(CELLS - 1, Math.ceil(share * CELLS));
}
