import { total } from "../../../engine/total.js";
import type { Chance } from "./distribution.js";

export interface Span {
  readonly least: number;
  readonly most: number;
}

const SLOPES = Array.from({ length: 76 }, (_, at) => 2 ** (at / 2 - 31));

export function spanOf(chances: readonly Chance[]): Span {
  const least = chances.reduce((so, [value]) => Math.min(so, value), Infinity);
  return { least, most: chances.reduce((so, [value]) => Math.max(so, value), 0) };
}

export function widest(spans: readonly Span[]): Span {
  const least = Math.min(...spans.map((span) => span.least));
  return { least, most: Math.max(...spans.map((span) => span.most)) };
}

/**
 * Chernoff's upper bound on the chance that `turns` turns deal less than `health`. Every slope
 * gives a valid bound, so the smallest is taken.
 */
export function survivalBound(turn: readonly Chance[], turns: number, health: number): number {
  const { least } = spanOf(turn);
  const exponentAt = (slope: number): number => {
    const mean = total(turn, ([damage, chance]) => chance * Math.exp(slope * (least - damage)));
    return slope * (health - 1 - turns * least) + turns * Math.log(mean);
  };
  return Math.exp(Math.min(0, ...SLOPES.map(exponentAt)));
}
