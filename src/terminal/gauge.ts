import type { ChalkInstance } from "chalk";
import type { Gauge } from "../engine/line.js";
import { sanitize } from "../text/words.js";
import { truncated } from "./layout.js";

const CELLS = 10;
const LONGEST_LABEL = 16;

/** A coloured bar, after the name of its owner. */
export function drawGauge({ value, full, label }: Gauge, chalk: ChalkInstance): string {
  const share = value / full || 0;
  const filled = filledCells(share);
  const colour = share > 0.5 ? "green" : share > 0.25 ? "yellow" : "red";
  const bar = chalk[colour]("█".repeat(filled)) + chalk.dim("░".repeat(CELLS - filled));
  return label ? `${chalk.dim(truncated(sanitize(label), LONGEST_LABEL))} ${bar}` : bar;
}

/** Rounding never makes a bar look full or empty when it is not. */
function filledCells(share: number): number {
  if (share <= 0) return 0;
  if (share >= 1) return CELLS;
  return Math.min(CELLS - 1, Math.ceil(share * CELLS));
}
