import { distance } from "fastest-levenshtein";

const LEAST_LETTERS = 6;

/** The known word that this is a slip of the fingers for: one letter off, or two swapped. */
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
