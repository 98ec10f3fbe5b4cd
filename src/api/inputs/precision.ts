import { MILLION, millionthsOf } from "../../engine/percentage.js";
import { refusalOrRethrow, refuse } from "../../engine/refusal.js";

export function precision(text?: string): number | undefined {
  if (text === undefined) return undefined;
  const half = rate(String(text), `--precision ${text}`);
  // With a finer precision, an ending near 50% would need more runs than the limit allows.
  return half >= 0.00005 ? half : refuse(`--precision ${text}: the finest is 0.005%.`);
}

export function rate(text: string, place: string): number {
  try {
    return millionthsOf(text) / MILLION;
  } catch (error) {
    return refuse(`${place}: ${refusalOrRethrow(error)}.`);
  }
}
