// The label that the 2014 rules give an encounter, from experience points alone.
import { total } from "../../../engine/total.js";
import { ratingOf } from "../language/figures.js";
import { headCount } from "../scenario/cast.js";
import type { FighterSpec } from "../scenario/scenario.js";

export const BOOK_LABELS = ["trivial", "easy", "medium", "hard", "deadly"] as const;

export interface BookRating {
  readonly xp: number;
  readonly adjusted: number;
  readonly label: (typeof BOOK_LABELS)[number];
}

export interface Counted {
  readonly fighter: Pick<FighterSpec, "cr" | "level">;
  readonly count: number;
}

type Side = readonly Counted[];

const figures = (text: string): number[] => text.trim().split(/\s+/).map(Number);

const XP_UNDER_ONE = new Map([
  [0, 10],
  [1 / 8, 25],
  [1 / 4, 50],
  [1 / 2, 100],
]);
const XP_FROM_ONE =
  figures(`200 450 700 1100 1800 2300 2900 3900 5000 5900 7200 8400 10000 11500 13000
  15000 18000 20000 22000 25000 33000 41000 50000 62000 75000 90000 105000 120000 135000 155000`);

/** For one hero of each level: easy, medium, hard and deadly. */
const THRESHOLDS = [
  `25 50 75 125 250 300 350 450 550 600 800 1000 1100 1250 1400 1600 2000 2100 2400 2800`,
  `50 100 150 250 500 600 750 900 1100 1200 1600 2000 2200 2500 2800 3200 3900 4200 4900 5700`,
  `75 150 225 375 750 900 1100 1400 1600 1900 2400 3000 3400 3800 4300 4800 5900 6300 7300 8500`,
  `100 200 400 500 1100 1400 1700 2100 2400 2800 3600 4500 5100 5700 6400 7200 8800 9500 10900 12700`,
].map(figures);

const FACTORS = [0.5, 1, 1.5, 2, 2.5, 3, 4, 5];
/** The numbers of monsters from which each next factor holds. */
const CROWDS = [1, 2, 3, 7, 11, 15];

/** Undefined unless every hero has a level, and every monster a rating. */
export function bookRating(party: Side, foes: Side): BookRating | undefined {
  const xp = total(foes, ({ fighter, count }) => count * xpOf(fighter));
  const limits = thresholdsOf(party);
  if ([xp, ...limits].some(Number.isNaN)) return undefined;
  const adjusted = xp * factorOf(headCount(foes), headCount(party));
  const label = BOOK_LABELS[limits.filter((limit) => adjusted >= limit).length] ?? "deadly";
  return { xp, adjusted, label };
}

/** NaN for a fighter with no rating that the book knows. */
export function xpOf({ cr }: Counted["fighter"]): number {
  if (cr === undefined || !/^[\d¼½⅛]/.test(String(cr))) return NaN;
  const rating = ratingOf({ cr });
  return XP_UNDER_ONE.get(rating) ?? XP_FROM_ONE[rating - 1] ?? NaN;
}

export function factorOf(monsters: number, heroes: number): number {
  const shift = heroes <= 2 ? 1 : heroes >= 6 ? -1 : 0;
  return FACTORS[CROWDS.filter((from) => monsters >= from).length + shift] ?? 1;
}

function thresholdsOf(party: Side): number[] {
  return THRESHOLDS.map((byLevel) =>
    total(party, ({ fighter, count }) => count * (byLevel[Number(fighter.level) - 1] ?? NaN)),
  );
}
