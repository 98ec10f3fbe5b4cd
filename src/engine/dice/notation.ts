import { refuse } from "../refusal.js";
import { total } from "../total.js";
import type { DiceTerm } from "./term.js";

interface Sum {
  readonly terms: DiceTerm[];
  readonly bonus: number;
}

/** The named parts of one term's text. */
type Parts = Readonly<Record<string, string | undefined>>;

/** Far above any table's use, and low enough that exact odds stay quick. */
const MOST = { characters: 200, dice: 200, pips: 10_000, bonus: 1e9, pool: 20, poolSides: 100 };

const DICE = String.raw`(?<count>\d*)[dw](?<sides>\d+|%)(?:(?<rule>k[hl]?|d[hl])(?<some>\d+)|(?<explodes>!))?`;
const RANGE = String.raw`(?<from>\d+)\.\.(?<to>\d+)`;
const TERM = new RegExp(
  String.raw`(?<signs>^[+-]?|(?!^)[+-]{1,2})(?:${DICE}|${RANGE}|(?<flat>\d+))`,
  "gy",
);

export function readNotation(notation: string): Sum {
  const parts = partsOf(notation);
  const terms = parts.filter(({ flat }) => flat === undefined).map(readTerm);
  const bonus = total(parts, ({ signs, flat }) => signOf(signs) * Number(flat ?? 0));
  const problem = terms.map(problemOfTerm).find(Boolean) ?? problemOfSum({ terms, bonus });
  return problem ? refuse(`"${notation}" ${problem}`) : { terms, bonus };
}

/** Dice times sides, over all terms. The size limit of a sum is counted in these pips. */
export function pipsOf(terms: readonly DiceTerm[]): number {
  return total(terms, ({ count, sides }) => count * sides);
}

function partsOf(notation: string): Parts[] {
  const text = compact(notation);
  const matches = [...text.matchAll(TERM)];
  const isWhole = text !== "" && matches.map(([matched]) => matched).join("") === text;
  // Without this, dropping the spaces would read "1d6 2" as 1d62.
  const runsTogether = /\d\s+\d/.test(notation);
  if (isWhole && !runsTogether) return matches.map(({ groups }) => ({ ...groups }));
  return refuse(`"${notation}" is not a sum of dice such as 7, d6, 2d8+3, 3..8 or 4d6kh3`);
}

function compact(notation: string): string {
  if (notation.length > MOST.characters) refuse(`dice take at most ${MOST.characters} characters`);
  const text = notation.toLowerCase().replace(/\s/g, "").replace(/[−–]/g, "-");
  if (!/^-\d+\.\./.test(text)) return text;
  return refuse(`"${notation}" is ambiguous: for a range from -1 to 3, write 0..4 - 1`);
}

function readTerm(parts: Parts): DiceTerm {
  return parts.from === undefined ? readDice(parts) : readRange(parts);
}

function readRange({ signs, from, to }: Parts): DiceTerm {
  const offset = Number(from) - 1;
  const sides = Number(to) - offset;
  if (sides < 1) refuse(`"${from}..${to}" must give its lower end first`);
  const sign = signOf(signs);
  return { sign, count: 1, sides, kept: 1, keeps: "highest", offset, explodes: false };
}

function readDice(parts: Parts): DiceTerm {
  const count = Number(parts.count || 1);
  const sides = parts.sides === "%" ? 100 : Number(parts.sides);
  const explodes = parts.explodes !== undefined;
  return { sign: signOf(parts.signs), count, sides, ...keeping(parts, count), offset: 0, explodes };
}

/** To drop the lowest is to keep the highest of the rest. */
function keeping({ rule = "k", some }: Parts, count: number): Pick<DiceTerm, "kept" | "keeps"> {
  const kept = rule.startsWith("d") ? count - Number(some) : Number(some ?? count);
  return { kept, keeps: rule === "kl" || rule === "dh" ? "lowest" : "highest" };
}

function signOf(signs = ""): number {
  return signs.replaceAll("+", "") === "-" ? -1 : 1;
}

function problemOfTerm({ count, sides, kept, explodes }: DiceTerm): string | undefined {
  if (count < 1 || sides < 1) return "needs at least one die, of at least one side";
  if (kept < 1 || kept > count) return `must keep from 1 to ${count} of its dice`;
  if (count <= MOST.pool && sides <= MOST.poolSides) return undefined;
  const limit = `${MOST.pool} dice of ${MOST.poolSides} sides`;
  if (explodes) return `passes the limit for exploding dice of ${limit}`;
  return kept < count ? `passes the limit for kh and kl of ${limit}` : undefined;
}

function problemOfSum({ terms, bonus }: Sum): string | undefined {
  const dice = total(terms, ({ count }) => count);
  const flat = Math.abs(bonus) + total(terms, ({ offset }) => Math.abs(offset));
  if (dice > MOST.dice) return `passes the limit of ${MOST.dice} dice`;
  if (pipsOf(terms) > MOST.pips) return `passes the limit of ${MOST.pips} for dice times sides`;
  return flat <= MOST.bonus ? undefined : `passes the limit of ${MOST.bonus} for a flat number`;
}
