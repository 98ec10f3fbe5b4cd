// Brings what authors write in many ways to the one spelling that the reader knows.
import { distance } from "fastest-levenshtein";

export type Rewrite = readonly [from: RegExp, to: string];

const LEAST_LETTERS = 6;

export function rewritten(text: string, rewrites: readonly Rewrite[]): string {
  return rewrites.reduce((plain, [from, to]) => plain.replace(from, to), text);
}

/**
 * The known word that this is a slip of the fingers for: one letter off, or two swapped. Nobody is
 * asked, so it is stricter than `nearMiss`, which would take "targets" for "target".
 */
export function meantBy(word: string, known: readonly string[]): string | undefined {
  if (word.length < LEAST_LETTERS - 1 || known.includes(word)) return undefined;
  return known.find((one) => one.length >= LEAST_LETTERS && isSlip(word, one));
}

function isSlip(word: string, known: string): boolean {
  const isOtherForm = word.startsWith(known) || known.startsWith(word) || word[0] !== known[0];
  if (isOtherForm || Math.abs(word.length - known.length) > 1) return false;
  const apart = distance(word, known);
  return apart === 1 || (apart === 2 && [...word].sort().join() === [...known].sort().join());
}
