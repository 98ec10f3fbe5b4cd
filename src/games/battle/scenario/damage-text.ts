import { Dice } from "../../../engine/dice/dice.js";
import { refuse } from "../../../engine/refusal.js";
import { total } from "../../../engine/total.js";
import { grouped, normalizeName } from "../../../text/words.js";

export interface TypedDice {
  readonly dice: Dice;
  readonly type: string | null;
}

const MOST = { characters: 400, parts: 10, pips: 10_000 };

/** A word after a space, which ends the text or comes before a sign, and is no dice notation. */
const TYPE = /\s+(?!(?:[dw]|k[hl]?|d[hl])\s*(?:[-+−–]|$))(\p{L}+(?:-\p{L}{2,})*)\s*(?=[-+−–]|$)/giu;

/** `2d10+6 piercing + 1d6 fire`: each type covers the terms since the last one. */
export function readDamage(text: string): [TypedDice, ...TypedDice[]] {
  if (text.length > MOST.characters) refuse(`damage takes at most ${MOST.characters} characters`);
  // A pattern with `\p{L}` is slow to compile, so it is skipped for plain dice, which have no
  // space.
  const parts = partsOf(/\s/.test(text) ? text.split(TYPE) : [text]);
  if (parts.length > MOST.parts) refuse(`"${text}" passes the limit of ${MOST.parts} types`);
  if (pipsIn(parts) <= MOST.pips) return parts;
  return refuse(`"${text}" passes the limit of ${grouped(MOST.pips)} for dice times sides`);
}

/** The form in which two spellings of a type, a status or a save's ability are equal. */
export function normalizeWord(word: string): string {
  return normalizeName(word).replace(/ysed$/, "yzed");
}

export function pipsIn(parts: readonly TypedDice[]): number {
  return total(parts, ({ dice }) => dice.pips());
}

function partsOf([sum = "", type, ...rest]: string[]): [TypedDice, ...TypedDice[]] {
  const part = { dice: Dice.parse(sum), type: type === undefined ? null : normalizeWord(type) };
  return rest.join("") === "" ? [part] : [part, ...partsOf(rest)];
}
