import { refuse } from "../../../engine/refusal.js";
import { advice, normalizeKey, quoted } from "../../../text/spelling.js";
import { ratingOf } from "../language/figures.js";
import type { FighterSpec } from "../scenario/scenario.js";

type Filter = (fighter: Pick<FighterSpec, "name" | "type" | "size" | "cr">) => boolean;

const RATING = String.raw`\d+(?:[./]\d+)?`;
const RANGE = new RegExp(`^(${RATING})?(?:(\\.\\.|-)(${RATING})?)?$`);

/** For `--where KEY=VALUE`. */
export function where(key: string, value: string): Filter {
  const known = normalizeKey(key);
  if (known === "type" || known === "size") return byWord(known, value);
  if (known === "cr") return byRating(value);
  return refuse(`--where cannot filter by ${quoted(key)}; ${advice(key, ["type", "size", "cr"])}`);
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
