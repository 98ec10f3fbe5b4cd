import { Dice } from "../../../engine/dice/dice.js";
import { refuse } from "../../../engine/refusal.js";
import { total } from "../../../engine/total.js";
import { quoted } from "../../../text/spelling.js";
import { grouped } from "../../../text/words.js";
import type { Kind } from "../melee/creature.js";
import { amountOf } from "./formula.js";
import { normalizeWord } from "./words.js";

/** One part of a blow: dice, or a formula whose words stand in brackets. */
export interface WrittenPart extends Kind {
  readonly amount: string;
}

const QUALITIES = ["magical", "silvered", "adamantine"];
const PHYSICAL = ["bludgeoning", "piercing", "slashing"];
const MOST = { characters: 400, parts: 10, pips: 10_000 };

/** Words after a space, which end the text or come before a sign, and are no dice notation. */
const TYPE = new RegExp(
  String.raw`\s+(?!(?:[dw]|k[hl]?|d[hl])\s*(?:[-+−–]|$))((?:(?:${QUALITIES.join("|")})\s+)*\p{L}+(?:-\p{L}{2,})*)\s*(?=[-+−–]|$)(?![^(]*\))`,
  "giu",
);

/** `2d10+6 magical piercing + 1d6 fire`: each type covers the terms since the last one. */
export function partsIn(text: string): [WrittenPart, ...WrittenPart[]] {
  if (text.length > MOST.characters) refuse(`damage takes at most ${MOST.characters} characters`);
  // A pattern with `\p{L}` is slow to compile, so it is skipped for dice that have no space.
  const parts = partsOf(/\s/.test(text) ? text.split(TYPE) : [text]);
  if (parts.length > MOST.parts) refuse(`"${text}" passes the limit of ${MOST.parts} types`);
  return parts;
}

export function isFormula({ amount }: WrittenPart): boolean {
  return amount.includes("(");
}

function partsOf([amount = "", words, ...rest]: string[]): [WrittenPart, ...WrittenPart[]] {
  const all = words === undefined ? [] : normalizeWord(words).split(" ");
  const qualities = all.filter((word) => QUALITIES.includes(word));
  const part = { amount, type: all.at(-1) ?? null, qualities };
  return rest.join("") === "" ? [part] : [part, ...partsOf(rest)];
}

export interface TypedDice extends Kind {
  readonly dice: Dice;
}

/** The parts that are plain dice. Those that are formulas are only checked. */
export function readDamage(text: string): TypedDice[] {
  const parts = partsIn(text);
  for (const { amount } of parts.filter(isFormula)) amountOf(amount);
  const rolls = parts
    .filter((part) => !isFormula(part))
    .map((part) => ({ ...part, dice: Dice.parse(part.amount) }));
  if (pipsIn(rolls) <= MOST.pips) return rolls;
  return refuse(`"${text}" passes the limit of ${grouped(MOST.pips)} for dice times sides`);
}

export function pipsIn(parts: readonly TypedDice[]): number {
  return total(parts, ({ dice }) => dice.pips());
}

/** A word in a list of defences, and the qualities of damage that pass it. */
export interface Defence {
  readonly type: string;
  readonly unless: readonly string[];
}

const UNLESS = /^(.+?) unless (.+)$/;
const MUNDANE = /\b(?:(?:from|by) )?non-?(?: ?magic(?:al)?|silver(?:ed)?|adamantine)\b.*$/i;
/** What parts the types that come before such words. */
const LIST = /[,;](?=.*\b(?:from|by) non)/i;

/**
 * Reads `slashing unless magical or silvered`, and a stat block's `bludgeoning, piercing, slashing
 * from nonmagical attacks`, whose last words hold for the weapon types that come just before.
 */
export function defencesIn(words: readonly string[]): Defence[] {
  const phrases = words.flatMap((text) => (MUNDANE.test(text) ? text.split(LIST) : text));
  return phrases.map(normalizeWord).reduce<Defence[]>(withDefence, []);
}

function withDefence(earlier: Defence[], phrase: string): Defence[] {
  const [, type, passing] = UNLESS.exec(phrase) ?? [];
  if (type && passing) return [...earlier, { type, unless: passing.split(" or ").map(quality) }];
  if (MUNDANE.test(phrase)) return withMundane(earlier, phrase);
  return [...earlier, { type: phrase, unless: [] }];
}

function withMundane(earlier: Defence[], phrase: string): Defence[] {
  const from = earlier.findLastIndex(({ type }) => !PHYSICAL.includes(type)) + 1;
  const types = [...earlier.slice(from).map(({ type }) => type), ...mundaneTypes(phrase)];
  const passes = (word: string): boolean => word === "magical" || phrase.includes(word.slice(0, 6));
  const unless = QUALITIES.filter(passes);
  return [...earlier.slice(0, from), ...types.map((type) => ({ type, unless }))];
}

/** "Nonmagical attacks" alone means all three weapon types. */
function mundaneTypes(phrase: string): string[] {
  const named = PHYSICAL.filter((type) => phrase.includes(type));
  const before = phrase.replace(MUNDANE, "");
  const other = before.replace(/\bdamage\b/, "").trim();
  return named.length > 0 ? named : other ? [other] : PHYSICAL;
}

function quality(word: string): string {
  if (QUALITIES.includes(word)) return word;
  return refuse(`${quoted(word)} cannot pass a defence: choose from ${QUALITIES.join(", ")}`);
}
