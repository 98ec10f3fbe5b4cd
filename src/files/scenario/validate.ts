import type * as z from "zod";
import type { FormatWarning } from "../../engine/format.js";
import { Refusal, refuse } from "../../engine/refusal.js";
import { namedPath } from "../../text/paths.js";
import { grouped } from "../../text/words.js";
import { complaint, likeliestCause } from "./complaints.js";
import type { SourceMap } from "./source-map.js";

type Issue = z.core.$ZodIssue;

const MOST_SHOWN = { mistakes: 5, warnings: 20 };

/** The data does not fit its schema. The message has a line for each of the first mistakes. */
export class InvalidData extends Refusal {
  readonly #issues: readonly Issue[];
  readonly #lineOf: (issue: Issue) => string;

  constructor(issues: readonly Issue[], lineOf: (issue: Issue) => string) {
    super(firstLines(issues, MOST_SHOWN.mistakes, lineOf).join("\n"));
    this.#issues = issues;
    this.#lineOf = lineOf;
  }

  /** The first mistake in a value of that key, at any depth. */
  mistakeIn(key: string): string | undefined {
    const issue = this.#issues.find(({ path }) => path.includes(key));
    return issue && this.#lineOf(issue);
  }
}

/** Returns the schema's output, or throws InvalidData. */
export function validated<Data>(schema: z.ZodType<Data>, data: unknown, map: SourceMap): Data {
  const outcome = schema.safeParse(data, { error: complaint });
  if (outcome.success) return outcome.data;
  throw new InvalidData(outcome.error.issues.map(likeliestCause), (issue) =>
    explain(issue, data, map),
  );
}

export function refuseAny(
  objections: readonly FormatWarning[],
  data: unknown,
  map: SourceMap,
): void {
  const lineOf = ({ path, message }: FormatWarning): string =>
    explain({ code: "custom", path: [...path], message }, data, map);
  if (objections.length > 0) refuse(firstLines(objections, MOST_SHOWN.mistakes, lineOf).join("\n"));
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

function explain({ path, code, message }: Issue, data: unknown, map: SourceMap): string {
  const subject = namedPath(path, data) || "the file";
  const isPredicate = code !== "custom" && /^(is|must|cannot) /.test(message);
  return `${map.of(path)}: ${subject}${isPredicate ? "" : ":"} ${ended(message)}`;
}

function ended(sentence: string): string {
  return /[.?]$/.test(sentence) ? sentence : `${sentence}.`;
}
