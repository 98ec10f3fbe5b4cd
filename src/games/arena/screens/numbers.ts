/** A whole number as people type it: "12", "1,000", "+5", or with its unit, as in "50%". */
export function wholeNumberIn(text: string, unit = /(?:)/): number | undefined {
  const pattern = new RegExp(String.raw`^\+?(\d{1,3}(?:,\d{3})+|\d+)\s*(?:${unit.source})?$`, "i");
  const digits = pattern.exec(text.trim())?.[1];
  return digits === undefined ? undefined : Number(digits.replaceAll(",", ""));
}

export interface Range {
  readonly least: number;
  readonly most: number;
}

export function isWithin(value: number | undefined, { least, most }: Range): boolean {
  return value !== undefined && value >= least && value <= most;
}

/** Inches, from "70", "70 in", "5'10" or "5 feet 10". */
export function inchesIn(text: string): number | undefined {
  const inches = /"|in|inch|inches/;
  const [, feet, rest] = /^(\d+)\s*(?:'|ft|feet|foot)\s*(.*)$/i.exec(text.trim()) ?? [];
  if (feet === undefined) return wholeNumberIn(text, inches);
  const over = rest ? wholeNumberIn(rest, inches) : 0;
  return over === undefined ? undefined : 12 * Number(feet) + over;
}
