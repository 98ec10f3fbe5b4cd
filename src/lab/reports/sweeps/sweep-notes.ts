import { groupedBy } from "../../../engine/grouped-by.js";
import { heading, type Line, result } from "../../../engine/narration.js";
import { counted, grouped } from "../../../text/words.js";
import { type ExpectationResult, isCloseCall } from "../../expectation.js";
import type { SweepResult } from "../../sweeping/sweep.js";
import { labelOf } from "./metrics.js";
import { isValid } from "../../sweeping/rows.js";

const MOST_ERRORS = 10;

export function errorLines({ rows, skipped = [] }: SweepResult): Line[] {
  const invalid = rows.filter((row) => !isValid(row));
  const lines = invalid.map((row) => result(`${labelOf(row)} is invalid: ${row.error}`));
  const rest = counted(lines.length - MOST_ERRORS, "more is", "more are");
  const more = lines.length > MOST_ERRORS ? [result(`${rest} invalid; --csv lists them.`)] : [];
  return [...lines.slice(0, MOST_ERRORS), ...more, ...skippedLines(skipped.length)];
}

function skippedLines(count: number): Line[] {
  const which = counted(count, "entry that is", "entries that are");
  return count > 0 ? [result(`Skipped: ${which} not played whole. --partial plays them too.`)] : [];
}

export function idleWarnings({ noEffect }: SweepResult): string[] {
  const cause = "Another value may override it, or the game may be decided without it.";
  return noEffect.map(
    (path) => `${path} changes nothing: every value gave the same results. ${cause}`,
  );
}

export function expectationLines({ results }: SweepResult): Line[] {
  if (!results) return [];
  const each = [...groupedBy(results, ({ metric, range }) => `${metric.name} ${range}`)];
  const close = results.filter(isCloseCall).length;
  const doubt = `Too close to be sure: ${counted(close, "figure")}. More --runs would settle it.`;
  return [heading("Expectations"), ...each.map(verdict), ...(close ? [result(doubt)] : [])];
}

function verdict([wanted, results]: [string, ExpectationResult[]]): Line {
  const missed = results.filter(({ ok }) => !ok).map(({ at }) => at);
  const rows = counted(results.length, "row");
  if (missed.length === 0) return result(`${wanted} holds in ${rows}.`, { mood: "good" });
  const where = `${grouped(missed.length)} of ${rows}, first with ${missed[0]}`;
  return result(`${wanted} is MISSED in ${where}.`, { mood: "bad" });
}
