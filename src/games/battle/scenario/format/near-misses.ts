import type { DataPath } from "../../../../engine/format.js";
import { nearMiss, quoted } from "../../../../text/spelling.js";
import { normalizeWord, readDamage } from "../damage-text.js";
import type { KeyHolder } from "../holders.js";
import type { FighterSpec, Scenario, StepSpec } from "../scenario.js";
import { flawIf, type ScenarioFlaw } from "./flaw.js";

/** A word, such as a damage type, that has an effect only if it also appears elsewhere. */
type Mention = readonly [word: string | null | undefined, key: string];

interface PlacedWord {
  readonly word: string;
  readonly path: DataPath;
}

/** These differ on purpose, however alike they look. */
const DISTINCT = ["poison", "poisoned"];
/** With more words than this, comparing each with each would be slow. */
const MOST_WORDS = 1000;

/** Damage types, statuses and saves' abilities that are named once, and nearly match another. */
export function nearMisses(
  holders: readonly KeyHolder[],
  armory: Scenario["armory"],
): ScenarioFlaw[] {
  const weapons = armory.flatMap((weapon, at) => placed(typesOf(weapon), ["armory", at]));
  const types = holders.flatMap((holder) => placed(typesIn(holder), holder.path));
  const abilities = holders.flatMap((holder) => placed(abilitiesIn(holder), holder.path));
  return [...slipsAmong([...types, ...weapons]), ...slipsAmong(abilities)];
}

function placed(mentions: readonly Mention[], path: DataPath): PlacedWord[] {
  return mentions.flatMap(([word, key]) =>
    word ? [{ word: normalizeWord(word), path: [...path, key] }] : [],
  );
}

function typesIn({ level, spec }: KeyHolder): Mention[] {
  if (level === "fighter") return [...typesOf(spec), ...defencesOf(spec)];
  return level === "step" ? [...typesOf(spec), [spec.status?.name, "status"]] : [];
}

function typesOf({ damage }: { readonly damage?: string }): Mention[] {
  return damage === undefined ? [] : readDamage(damage).map(({ type }) => [type, "damage"]);
}

function defencesOf(fighter: FighterSpec): Mention[] {
  const keys = ["resist", "immune", "vulnerable"] as const;
  return keys.flatMap((key) => (fighter[key] ?? []).map((word): Mention => [word, key]));
}

function abilitiesIn({ level, spec }: KeyHolder): Mention[] {
  if (level === "step") return savesOf(spec);
  const named = level === "fighter" && typeof spec.saves === "object" ? spec.saves : {};
  return Object.keys(named).map((ability) => [ability, "saves"]);
}

function savesOf({ save, status }: StepSpec): Mention[] {
  return [
    [save?.ability, "save"],
    [status?.avoid?.ability, "status"],
    [status?.shake?.ability, "status"],
  ];
}

function slipsAmong(mentions: readonly PlacedWord[]): ScenarioFlaw[] {
  const counts = new Map<string, number>();
  for (const { word } of mentions) counts.set(word, (counts.get(word) ?? 0) + 1);
  const words = [...counts.keys()].slice(0, MOST_WORDS);
  const single = mentions.filter(({ word }) => counts.get(word) === 1).slice(0, MOST_WORDS);
  return single.flatMap((mention) => slipOf(mention, words));
}

function slipOf({ word, path }: PlacedWord, words: readonly string[]): ScenarioFlaw[] {
  const isDistinct = (other: string): boolean =>
    DISTINCT.includes(word) && DISTINCT.includes(other);
  const others = words.filter((other) => other !== word && !isDistinct(other));
  const meant =
    nearMiss(word, others) ??
    others.find((other) => isShortFor(word, other) || isShortFor(other, word));
  const message = `${quoted(word)} is named only here, so it does not match ${quoted(meant ?? "")}`;
  return flawIf(meant, path, message);
}

/** As `dex` is for `dexterity`. */
function isShortFor(short: string, long: string): boolean {
  return short.length >= 3 && long.startsWith(short);
}
