import type { Option } from "../../../engine/choice.js";
import { normalizeName } from "../../../text/words.js";
import { byName } from "../answers.js";
import { namesOf } from "../options.js";

/** Fewer letters than this would be found in almost any hint. */
const HINT_SEARCH = /\p{L}{3}/u;

/** The options that hold every typed word, best first: an exact name, then labels, then hints. */
export function search(options: readonly Option[], typed: string): Option[] {
  const named = options.filter((option) => holds(namesOf(option), typed));
  const all = (each: Option): string => [namesOf(each), each.mark, each.hint].join(" ");
  const hinted = HINT_SEARCH.test(typed) ? options.filter((each) => holds(all(each), typed)) : [];
  const exact = byName(options, typed);
  return [...new Set([...(exact ? [exact] : []), ...named, ...hinted])];
}

function holds(text: string, typed: string): boolean {
  const [known, words] = [normalizeName(text), normalizeName(typed)];
  return words.split(" ").every((word) => known.includes(word));
}
