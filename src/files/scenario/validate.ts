import type * as z from "zod";
import type { FormatWarning } from "../../engine/format.js";
import { refuse } from "../../engine/refusal.js";
import { namedPath } from "../../text/paths.js";
import { grouped } from "../../text/words.js";
import { complaint, likeliestCause } from "./complaints.js";
import type { SourceMap } from "./source-map.js";

/** One of the schema's issues, or an objection, which has no code. */
type Mistake = FormatWarning & { readonly code?: string };

const MOST_SHOWN = { mistakes: 5, warnings: 20 };

/** Returns the schema's output, or refuses with a line for each of the first mistakes. */
export function validated<Data>(schema: z.ZodType<Data>, data: unknown, map: SourceMap): Data {
  const outcome = schema.safeParse(data, { error: complaint });
  refuseAny(outcome.error?.issues.map(likeliestCause) ?? [], data, map);
  return outcome.data as Data;
}

export function refuseAny(mistakes: readonly Mistake[], data: unknown, map: SourceMap): void {
  const lines = firstLines(mistakes, MOST_SHOWN.mistakes, (one) => explain(one, data, map));
  if (lines.length > 0) refuse(lines.join("\n"));
}

export function warningLines(warnings: readonly FormatWarning[], map: SourceMap): string[] {
  const lineOf = ({ path, message }: FormatWarning): string => `${map.of(path)}: ${ended(message)}`;
  return firstLines(warnings, MOST_SHOWN.warnings, lineOf);
}

function firstLines<Item>(
  all: readonly Item[],
  most: number,
  lineOf: (item: Item) => string,
): string[] {
  const rest = all.length > most ? [`And ${grouped(all.length - most)} more.`] : [];
  return [...new Set(all.slice(0, most).map(lineOf)), ...rest];
}

function explain(mistake: Mistake, data: unknown, map: SourceMap): string {
  const { path, code = "custom", message } = mistake;
  const subject = namedPath(path, data) || "the file";
  const isPredicate = code !== "custom" && /^(is|must|cannot) /.test(message);
  return `${map.of(path)}: ${subject}${isPredicate ? "" : ":"} ${ended(message)}`;
}

function ended(sentence: string): string {
  return /[.?]$/.test(sentence) ? sentence : `${sentence}.`;
}
