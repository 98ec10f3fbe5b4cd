import { refuse } from "../../../engine/refusal.js";
import { advice, normalizeKey, quoted } from "../../../text/spelling.js";
import { ratingOf } from "../language/figures.js";
import type { FighterSpec } from "../scenario/scenario.js";

type Filter = (fighter: Pick<FighterSpec, "name" | "type" | "size" | "cr">) => boolean;

const RATING = String.raw`\d+(?:[./]\d+)?`;
const RANGE = new RegExp(`^(${RATING})?(?:(\\.\\.|-)(${RATING})?)?$`);

const FILTERS: Readonly<Record<string, (value: string) => Filter>> = {
  type: (value) => byWord("type", value),
  size: (value) => byWord("size", value),
  cr: byRating,
};

/** For `--where KEY=VALUE`. */
export function where(key: string, value: string): Filter {
  const [, filter] = Object.entries(FILTERS).find(([name]) => name === normalizeKey(key)) ?? [];
  return (
    filter?.(value) ??
    refuse(`--where cannot filter by ${quoted(key)}; ${advice(key, Object.keys(FILTERS))}`)
  );
}

/** Any of the words, which may be plurals. */
function byWord(key: "type" | "size", value: string): Filter {
  const singular = (word: string): string =>
    word.toLowerCase().replace(/ies$/, "y").replace(/s$/, "");
  const wanted = value.split(/[,|]| or /).map((word) => singular(word.trim()));
  return (fighter) =>
    (fighter[key]?.match(/\p{L}+/gu) ?? []).some((word) => wanted.includes(singular(word)));
}

function byRating(value: string): Filter {
  const [text, from, dots, to] = RANGE.exec(value.replaceAll(" ", "")) ?? [];
  if (!text)
    refuse(
      `--where cr=${value.slice(0, 60)}: write a rating such as 1/4, or a range such as 1..8.`,
    );
  const [least, most] = [ratingOf({ cr: from ?? 0 }), ratingOf({ cr: dots ? (to ?? 1000) : from })];
  return ({ cr }) => cr !== undefined && ratingOf({ cr }) >= least && ratingOf({ cr }) <= most;
}
