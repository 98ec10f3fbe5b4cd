import type * as z from "zod";
import { isRecord } from "../../engine/record.js";
import { counted, listed } from "../../text/words.js";
import { advice, quoted } from "../../text/spelling.js";

type RawIssue = z.core.$ZodRawIssue;
type Issue = z.core.$ZodIssue;

const MOST_ALTERNATIVES = 3;

const KINDS: Readonly<Record<string, string>> = {
  int: "a whole number",
  number: "a number",
  string: "text",
  boolean: "true or false",
  array: "a list",
  object: "keys with values",
  record: "keys with values",
};

/** Rewords a zod error in plain words. Returning undefined keeps the schema's own message. */
export function complaint(issue: RawIssue): string | undefined {
  if (issue.input === undefined) return "is missing";
  if (issue.code === "invalid_type") return mustBe(KINDS[issue.expected] ?? issue.expected, issue);
  if (issue.code === "too_small") return outOfBounds("at least", issue.minimum, issue);
  if (issue.code === "too_big") return outOfBounds("at most", issue.maximum, issue);
  if (issue.code === "invalid_value") return notAmong(issue.values, issue.input);
  if (issue.code === "unrecognized_keys")
    return `cannot have ${listed(issue.keys, "or")} beside its other keys`;
  return issue.code === "invalid_union" ? noAlternative(issue) : undefined;
}

/** Where every alternative failed, the one that got furthest is probably what was meant. */
export function likeliestCause(issue: Issue): Issue {
  if (issue.code !== "invalid_union" || wantedBy(issue.errors)) return issue;
  const firsts = issue.errors
    .toSorted((a, b) => a.length - b.length)
    .flatMap((found) => found.slice(0, 1));
  const [best] = firsts.sort((a, b) => progress(b) - progress(a));
  return best ? likeliestCause({ ...best, path: [...issue.path, ...best.path] }) : issue;
}

function progress({ path, code }: Issue): number {
  return 2 * path.length + (code === "invalid_type" ? 0 : 1);
}

function noAlternative(issue: RawIssue & { code: "invalid_union" }): string {
  const { discriminator, errors, input } = issue;
  const wanted = wantedBy(errors);
  if (wanted) return mustBe(wanted, issue);
  if (!discriminator || !isRecord(input)) return "is none of the things that may stand here";
  const options: unknown[] = Array.isArray(issue.options) ? issue.options : [];
  return input[discriminator] === undefined
    ? "is missing"
    : notAmong(options, input[discriminator]);
}

/** The types that a union accepts ("a number or all"), if the value has none of them. */
function wantedBy(alternatives: readonly (readonly Issue[])[]): string | undefined {
  const kinds = alternatives.map(([first]) => (first?.path.length === 0 ? kindsWanted(first) : []));
  const all = [...new Set(kinds.flat())];
  const isShort = all.length > 0 && all.length <= MOST_ALTERNATIVES;
  return isShort && kinds.every(({ length }) => length > 0) ? listed(all, "or") : undefined;
}

function kindsWanted(issue: Issue): string[] {
  if (issue.code === "invalid_type") return [KINDS[issue.expected] ?? issue.expected];
  return issue.code === "invalid_value" && issue.values.length === 1
    ? issue.values.map(String)
    : [];
}

function mustBe(what: string, { input }: RawIssue): string {
  return `must be ${what}, not ${shown(input)}`;
}

function outOfBounds(bound: string, limit: number | bigint, issue: RawIssue): string {
  const { origin, inclusive = true } = issue;
  if (origin === "string") return `must have ${bound} ${counted(Number(limit), "character")}`;
  if (origin === "array") return `must have ${bound} ${counted(Number(limit), "entry", "entries")}`;
  return mustBe(`${bound} ${limit}${inclusive ? "" : " (itself excluded)"}`, issue);
}

function notAmong(values: readonly unknown[], input: unknown): string {
  if (values.length === 1) return `must be ${String(values[0])}, not ${shown(input)}`;
  const typed = typeof input === "string" ? input : "";
  return `cannot be ${shown(input)}; ${advice(typed, values.map(String))}`;
}

function shown(input: unknown): string {
  if (typeof input === "string") return quoted(input);
  if (Array.isArray(input)) return "a list";
  return isRecord(input) ? "keys with values" : String(input);
}
