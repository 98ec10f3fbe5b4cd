import { distance } from "fastest-levenshtein";
import { normalizeName, listed } from "./words.js";

const MOST_LISTED = 12;

/** Makes `heroCap`, `Hero cap` and `hero_cap` equal. */
export function normalizeKey(word: string): string {
  return normalizeName(word.normalize("NFKC")).replace(/[\s_-]/g, "");
}

/** Returns the known word that `word` is probably a misspelling of. */
export function nearMiss(word: string, known: readonly string[]): string | undefined {
  const typed = normalizeKey(word).slice(0, 100);
  const apart = (candidate: string): number => distance(typed, normalizeKey(candidate));
  const near = known.filter((candidate) => isSlip(typed, normalizeKey(candidate)));
  return near.sort((a, b) => apart(a) - apart(b))[0];
}

/** The known word that is the fewest edits away, however far that is. */
export function nearest(word: string, known: readonly string[]): string {
  const apart = (candidate: string): number =>
    distance(normalizeKey(word).slice(0, 100), normalizeKey(candidate));
  return quoted(known.toSorted((a, b) => apart(a) - apart(b))[0] ?? "");
}

/** What to say after "there is no such thing". */
export function advice(word: string, known: readonly string[]): string {
  const meant = nearMiss(word, known);
  if (meant !== undefined) return `did you mean ${meant}?`;
  if (known.length === 0) return "there is nothing to choose from.";
  const shown = known.length > MOST_LISTED ? [...known.slice(0, MOST_LISTED), "more"] : known;
  return `choose from ${listed(shown)}.`;
}

/** A user's text in a message, cut short where a wrong file would flood the screen. */
export function quoted(text: string): string {
  return `"${text.length > 60 ? `${text.slice(0, 57)}...` : text}"`;
}

function isSlip(typed: string, word: string): boolean {
  const letters = (text: string): string => [...text].sort().join("");
  const forgiven = typed.length >= 6 || letters(typed) === letters(word) ? 2 : 1;
  return distance(typed, word) <= forgiven && digitsIn(typed) === digitsIn(word);
}

/** Different digits are not a typo: `longsword +1` is not `longsword`, nor `Guard 3` `Guard 2`. */
function digitsIn(text: string): string {
  return text.replace(/\D/g, "");
}
