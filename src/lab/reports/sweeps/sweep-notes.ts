import { type Line, result } from "../../../engine/narration.js";
import { counted } from "../../../text/words.js";
import { isValid } from "../../sweeping/candidate.js";
import type { SweepResult } from "../../sweeping/sweep.js";
import { labelOf } from "./metrics.js";

const MOST_ERRORS = 10;

export function errorLines({ rows }: SweepResult): Line[] {
  const invalid = rows.filter((row) => !isValid(row));
  const lines = invalid.map((row) => result(`${labelOf(row)} is invalid: ${row.error}`));
  const rest = counted(lines.length - MOST_ERRORS, "more is", "more are");
  const more = lines.length > MOST_ERRORS ? [result(`${rest} invalid; --csv lists them.`)] : [];
  return [...lines.slice(0, MOST_ERRORS), ...more];
}

export function idleWarnings({ noEffect }: SweepResult): string[] {
  const cause = "Another value may override it, or the game may be decided without it.";
  return noEffect.map(
    (path) => `${path} changes nothing: every value gave the same results. ${cause}`,
  );
}
