import { combined, type Moments, momentsOf, NO_MOMENTS } from "./moments.js";

/** Plain data, so that it can pass between threads. */
export interface CoarseHistogramData {
  /** Each bin is 10 to this power wide. */
  readonly exponent: number;
  /** From each bin's lower edge to its count. */
  readonly bins: ReadonlyMap<number, number>;
  /** Computed from the original values, so that binning never changes the mean. */
  readonly moments: Moments;
}

export const MOST_COARSE_BINS = 1000;
const FINEST_EXPONENT = -12;
/** Digits beyond these are rounding error, which must not carry a value across an edge. */
const DIGITS = 12;
/** The powers of ten that floating point represents exactly. */
const POWERS_OF_TEN = Array.from({ length: 23 }, (_, power) => Number(`1e${power}`));

/**
 * A histogram with the narrowest bins that keep it within the limit. Widths are powers of ten, so
 * the result is the same however the values are split up and merged.
 */
export class CoarseHistogram implements CoarseHistogramData {
  exponent = FINEST_EXPONENT;
  bins = new Map<number, number>();
  moments = NO_MOMENTS;

  add(value: number, count: number): void {
    this.moments = combined(this.moments, momentsOf(value, count));
    this.count(value, count);
  }

  merge({ exponent, bins, moments }: CoarseHistogramData): void {
    this.moments = combined(this.moments, moments);
    if (exponent > this.exponent) this.widenTo(exponent);
    for (const [edge, count] of bins) this.count(edge, count);
  }

  private count(value: number, count: number): void {
    const edge = lowerEdge(value, this.exponent);
    this.bins.set(edge, (this.bins.get(edge) ?? 0) + count);
    if (this.bins.size > MOST_COARSE_BINS) this.widenTo(this.exponent + 1);
  }

  private widenTo(exponent: number): void {
    const narrow = this.bins;
    this.bins = new Map();
    this.exponent = exponent;
    for (const [edge, count] of narrow) this.count(edge, count);
  }
}

function lowerEdge(value: number, exponent: number): number {
  const power = POWERS_OF_TEN[Math.abs(exponent)] ?? NaN;
  const widths = exponent < 0 ? value * power : value / power;
  const isClearOfEdges = Math.abs(widths - Math.round(widths)) > Math.abs(widths) * 1e-10;
  if (!isClearOfEdges) return exactLowerEdge(value, exponent);
  return exponent < 0 ? Math.floor(widths) / power : Math.floor(widths) * power;
}

/** The decimal point is moved in text, because 0.3 / 0.1 is not 3 in floating point. */
function exactLowerEdge(value: number, exponent: number): number {
  const [digits, power] = value.toExponential(DIGITS - 1).split("e");
  const shift = Number(power) - exponent;
  if (shift >= DIGITS) return Number(`${digits}e${power}`);
  return Number(`${Math.floor(Number(`${digits}e${shift}`))}e${exponent}`);
}
