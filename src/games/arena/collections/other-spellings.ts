import { normalizeName } from "../../../text/words.js";

/** How other books write what the arena writes in its own way. */
const VARIANTS: readonly (readonly [RegExp, string])[] = [
  [/[’‘`']/g, ""],
  [/(arm|splend|fav)or/g, "$1our"],
  [/(maximi|speciali)z/g, "$1s"],
  [/defense/g, "defence"],
  [/\b(mwk|mw)\b/g, "masterwork"],
  [/\+(\d) str(ength)?( bonus| rating)?\b/g, "strength $1"],
  [/\biv\b/g, "4"],
  [/\biii\b/g, "3"],
  [/\bii\b/g, "2"],
  [/\bi\b/g, "1"],
  [/\bluckstone\b/g, "stone of good luck"],
  [/\+\s*(\d+)/g, " +$1 "],
];
/** Words that one book has in a name and another leaves out. */
const OPTIONAL = ["", "of", "and", "armour", "metamagic"];

/** The words that tell one name from another, each once. */
export function wordsOf(name: string): string[] {
  const text = VARIANTS.reduce(
    (before, [from, to]) => before.replace(from, to),
    normalizeName(name),
  );
  return [...new Set(text.split(/[^\p{L}\d+]+/u))].filter((word) => !OPTIONAL.includes(word));
}

/** Finds an entry however its name is written: "Sword, bastard", "long sword +1", "Mage Armor". */
export function anySpelling<Entry extends { readonly name: string }>(
  entries: readonly Entry[],
): (name: string) => Entry | undefined {
  let byKey: Map<string, Entry> | undefined;
  return (name) => {
    byKey ??= new Map(entries.flatMap((entry) => keysOf(entry.name).map((key) => [key, entry])));
    const [inAnyOrder, runTogether] = keysOf(name);
    return byKey.get(inAnyOrder) ?? byKey.get(runTogether);
  };
}

/** One key ignores the order of the words, and the other the spaces between them. */
function keysOf(name: string): [string, string] {
  const words = wordsOf(name);
  const isBonus = (word: string): boolean => word.startsWith("+");
  const bonusLast = [...words.filter((word) => !isBonus(word)), ...words.filter(isBonus)];
  return [words.toSorted().join(" "), bonusLast.join("")];
}
