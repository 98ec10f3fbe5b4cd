import { total } from "../total.js";
import { refuse } from "../refusal.js";

export interface DiceTerm {
  readonly sign: number;
  readonly count: number;
  readonly sides: number;
  readonly kept: number;
  readonly keeps: "highest" | "lowest";
}

interface Sum {
  readonly terms: DiceTerm[];
  readonly bonus: number;
}

/** Far above any table's use, and low enough that exact odds stay quick. */
const MOST = { characters: 200, dice: 200, pips: 10_000, bonus: 1e9, pool: 20, poolSides: 100 };

const TERM = String.raw`(?:(\d*)d(\d+)(?:k([hl])(\d+))?|(\d+))`;
const SIGNED_TERM = new RegExp(`([+-]*)${TERM}`, "g");
const SUM = new RegExp(`^[+-]?${TERM}(?:[+-]{1,2}${TERM})*$`);

export function readNotation(notation: string): Sum {
  const parts = [...compact(notation).matchAll(SIGNED_TERM)];
  const terms = parts.filter((part) => part[3] !== undefined).map(readTerm);
  const bonus = total(parts, ([, signs, , , , , flat]) => signOf(signs) * Number(flat ?? 0));
  const problem = terms.map(problemOfTerm).find(Boolean) ?? problemOfSum({ terms, bonus });
  return problem ? refuse(`"${notation}" ${problem}`) : { terms, bonus };
}

function compact(notation: string): string {
  if (notation.length > MOST.characters) refuse(`dice take at most ${MOST.characters} characters`);
  const text = notation.toLowerCase().replace(/\s/g, "").replace(/[−–]/g, "-");
  // Without this, dropping the spaces would read "1d6 2" as 1d62.
  const runsTogether = /\d\s+\d/.test(notation);
  if (SUM.test(text) && !runsTogether) return text;
  return refuse(`"${notation}" is not a sum of dice such as 7, d6, 2d8+3 or 4d6kh3`);
}

function readTerm([, signs, dice, sides, end, keep]: RegExpMatchArray): DiceTerm {
  const count = Number(dice || 1);
  const keeps = end === "l" ? "lowest" : "highest";
  return { sign: signOf(signs), count, sides: Number(sides), kept: Number(keep ?? count), keeps };
}

function signOf(signs = ""): number {
  return signs.replaceAll("+", "") === "-" ? -1 : 1;
}

function problemOfTerm({ count, sides, kept }: DiceTerm): string | undefined {
  if (count < 1 || sides < 1) return "needs at least one die, of at least one side";
  if (kept < 1 || kept > count) return `must keep from 1 to ${count} of its dice`;
  if (kept === count || (count <= MOST.pool && sides <= MOST.poolSides)) return undefined;
  return `passes the limit for kh and kl of ${MOST.pool} dice of ${MOST.poolSides} sides`;
}

function problemOfSum({ terms, bonus }: Sum): string | undefined {
  const pips = total(terms, (term) => term.count * term.sides);
  if (total(terms, (term) => term.count) > MOST.dice)
    return `passes the limit of ${MOST.dice} dice`;
  if (pips > MOST.pips) return `passes the limit of ${MOST.pips} for dice times sides`;
  if (Math.abs(bonus) > MOST.bonus) return `passes the limit of ${MOST.bonus} for a flat number`;
  return undefined;
}
