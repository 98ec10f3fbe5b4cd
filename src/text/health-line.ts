import { type Line, result } from "../engine/narration.js";
import { grouped } from "./words.js";

/** `whoHas` opens the sentence: "You have". */
export function healthLine(whoHas: string, value: number, full: number): Line {
  const text = `${whoHas} ${grouped(value)} of ${grouped(full)} health.`;
  return result(text, { gauge: { value, full } });
}
