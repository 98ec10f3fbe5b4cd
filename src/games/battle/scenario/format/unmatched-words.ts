import type { DataPath } from "../../../../engine/format.js";
import { groupedBy } from "../../../../engine/grouped-by.js";
import { nearMiss, quoted } from "../../../../text/spelling.js";
import { defencesIn, partsIn } from "../../language/damage-text.js";
import { nameOf } from "../../language/definitions.js";
import { CONDITIONS, DAMAGE_TYPES, normalizeWord } from "../../language/words.js";
import { isTrait, type KeyHolder } from "../holders.js";
import type { Scenario } from "../scenario.js";
import { flawIf, type Flaw } from "./flaw.js";

/** A word, such as a damage type, that has an effect only where an attack and a defence share it. */
interface Mention {
  readonly word: string;
  readonly path: DataPath;
}

const DEFENCES = ["resist", "immune", "vulnerable", "absorb"] as const;
const DEFINITIONS: readonly unknown[] = ["traits", "spells", "summons"];
/** These differ on purpose, however alike they look. */
const DISTINCT = [...DAMAGE_TYPES, ...CONDITIONS, "light"];
/** With more words than this, comparing each with each would be slow. */
const MOST_WORDS = 1000;

/** Types, statuses and saves' abilities that were meant to match another, and do not. */
export function unmatchedWords(holders: readonly KeyHolder[], { armory }: Scenario): Flaw[] {
  const weapons = armory.flatMap((weapon, at) => typesOf(weapon, ["armory", at]));
  const dealt = [...holders.flatMap(dealtBy), ...weapons];
  const defences = holders.flatMap(defencesOf);
  const saves = slipsBetween(holders.flatMap(savesAskedBy), holders.flatMap(saveBonusesOf));
  return [...phrasesAmong(defences, dealt), ...slipsBetween(dealt, defences), ...saves];
}

function mentions(words: readonly (string | null | undefined)[], path: DataPath): Mention[] {
  return words.flatMap((word) => (word ? { word: normalizeWord(word), path } : []));
}

function typesOf({ damage = "0" }: { readonly damage?: string }, path: DataPath): Mention[] {
  const types = partsIn(damage).map(({ type }) => type);
  return mentions(types, [...path, "damage"]);
}

function dealtBy({ level, spec, path }: KeyHolder): Mention[] {
  if (level !== "step") return level === "fighter" ? typesOf(spec, path) : [];
  // A definition's statuses, as a built-in spell's are, were not named with this cast in mind.
  const status = DEFINITIONS.includes(path[0]) ? "" : nameOf(spec.status ?? "");
  return [...typesOf(spec, path), ...mentions([status], [...path, "status"])];
}

function defencesOf(holder: KeyHolder): Mention[] {
  if (holder.level !== "fighter" && !isTrait(holder)) return [];
  return DEFENCES.flatMap((key) => {
    const types = defencesIn(holder.spec[key] ?? []).map(({ type }) => type);
    return mentions(types, [...holder.path, key]);
  });
}

function savesAskedBy({ level, spec, path }: KeyHolder): Mention[] {
  if (level !== "step") return [];
  const { avoid, shake } = typeof spec.status === "object" ? spec.status : {};
  return mentions([spec.save?.ability, avoid?.ability, shake?.ability], path);
}

function saveBonusesOf({ level, spec, path }: KeyHolder): Mention[] {
  const named = level === "fighter" && typeof spec.saves === "object" ? spec.saves : {};
  return mentions(Object.keys(named), [...path, "saves"]);
}

/** `immune` may name a status of several words, so there only a phrase around a type is wrong. */
function phrasesAmong(defences: readonly Mention[], dealt: readonly Mention[]): Flaw[] {
  const known = new Set(dealt.map(({ word }) => word));
  return defences.flatMap(({ word, path }) => {
    const parts = word.split(/[ /]/);
    const isType = path.at(-1) !== "immune" || parts.some((part) => known.has(part));
    const message = `${quoted(word)} matches nothing: a type is one word, and commas part a list`;
    return flawIf(parts.length > 1 && isType && !known.has(word), path, message);
  });
}

function slipsBetween(some: readonly Mention[], others: readonly Mention[]): Flaw[] {
  const byWord = groupedBy([...some, ...others], ({ word }) => word);
  const isSingle = ({ word }: Mention): boolean => byWord.get(word)?.length === 1;
  return [...slipsOf(some.filter(isSingle), others), ...slipsOf(others.filter(isSingle), some)];
}

function slipsOf(singles: readonly Mention[], others: readonly Mention[]): Flaw[] {
  const words = [...new Set(others.map(({ word }) => word))].slice(0, MOST_WORDS);
  return singles.slice(0, MOST_WORDS).flatMap(({ word, path }) => {
    const meant = wordLike(word, words) ?? "";
    const cause = `${quoted(word)} is named only here, so it does not match ${quoted(meant)}`;
    return flawIf(meant, path, `${cause}. Spell them alike, or further apart if they differ`);
  });
}

/** A misspelling of it, or a longer or shorter form, as `slash` is of `slashing`. */
function wordLike(word: string, words: readonly string[]): string | undefined {
  const others = words.filter((other) => !DISTINCT.includes(word) || !DISTINCT.includes(other));
  const isStem = (short: string, long: string): boolean =>
    short.length > 3 && long.startsWith(short) && !long.includes(" ");
  return nearMiss(word, others) ?? others.find((one) => isStem(word, one) || isStem(one, word));
}
