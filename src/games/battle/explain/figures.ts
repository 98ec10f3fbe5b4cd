import type { MeasureCounts } from "../../../engine/explanation.js";
import { type BookRating, bookRating, type Counted } from "../difficulty/book.js";
import { type Difficulty, difficultyOf } from "../difficulty/hardship.js";
import type { Faction } from "../domain/events.js";
import { isMarker } from "../language/fighter.js";
import { typicalOf } from "../language/formula.js";
import type { CastEntry } from "../scenario/cast.js";
import {
  type MeasureIndex,
  type EncounterLine,
  type FighterLine,
  HEALTH,
  WON,
} from "./measure-index.js";

export interface FighterFigures {
  readonly name: string;
  readonly side: Faction;
  readonly count: number;
  /** For each one of the `count`, the chance of ever reaching 0. */
  readonly dropped: number;
  /** For each one of the `count`, the chance of being at 0 when the game ends. */
  readonly fell: number;
  /** This field and those below are means per game, for all of the `count` together. */
  readonly dealt: number;
  readonly taken: number;
  /** Given to anyone by their actions, and to themselves by regeneration. */
  readonly healed: number;
  /** Health regained from any healer, and from rest. */
  readonly regained: number;
  /** By the name of an action, a spell or a trait: its uses, its damage, and foes' turns lost to it. */
  readonly actions: Readonly<Record<string, number>>;
  readonly damage: Readonly<Record<string, number>>;
  readonly turnsTaken: Readonly<Record<string, number>>;
}

/** What a hero has as a fight starts, on average, for all of the `count` together. */
export interface Stock {
  readonly name: string;
  readonly health: number;
  readonly pools: Readonly<Record<string, number>>;
}

export interface EncounterFigures {
  readonly name: string;
  /** This and `lostHere` are shares of all games. */
  readonly reached: number;
  readonly lostHere: number;
  /** This and `healthAfter` are means per fight, and null if there was no fight. */
  readonly rounds: number | null;
  /** The party's health after the fight, before any rest. */
  readonly healthAfter: number | null;
  readonly book?: BookRating;
  /** In a day: our label, and the chance that anyone drops, as the party comes to this fight. */
  readonly difficulty?: Difficulty;
  readonly anyDown?: number;
  /** In a day of several encounters. */
  readonly atStart?: readonly Stock[];
}

type Cast = readonly FighterLine[];
type Counts = MeasureCounts;

export interface BattleFigures {
  readonly fighters: readonly FighterFigures[];
  readonly encounters: readonly EncounterFigures[];
  /** A win with the median health left, and a median-length loss in the deadliest encounter. */
  readonly typicalRuns: { readonly win: number | null; readonly loss: number | null };
}

export function figuresOf(index: MeasureIndex, counts: MeasureCounts): BattleFigures {
  const { fighters, encounters } = index;
  const worst = highest(encounters, ({ measures }) => counts.games(measures.lost));
  const loss = worst ? counts.typicalRun(worst.measures.lost) : null;
  return {
    fighters: fighters.map((line) => fighterFigures(line, counts)),
    encounters: encounters.map((line) => encounterFigures(line, fighters, counts)),
    typicalRuns: { win: counts.typicalRun(WON), loss },
  };
}

/** Returns the first in a tie, and undefined when all scores are 0. */
export function highest<Item>(
  items: readonly Item[],
  scoreOf: (item: Item) => number,
): Item | undefined {
  const scored = items.filter((item) => scoreOf(item) > 0);
  return scored.toSorted((a, b) => scoreOf(b) - scoreOf(a))[0];
}

function fighterFigures(line: FighterLine, counts: MeasureCounts): FighterFigures {
  const { entry, measures } = line;
  const mean = (measure: string): number => counts.total(measure) / counts.runs;
  const who = { name: entry.fighter.name, side: entry.side, count: countOf(entry) };
  const chance = (measure: string): number => Math.min(1, mean(measure) / who.count);
  const falls = { dropped: chance(measures.dropped), fell: chance(measures.fell) };
  const wounds = { dealt: mean(measures.dealt), taken: mean(measures.taken) };
  const healing = { healed: mean(measures.healed), regained: mean(measures.regained) };
  return { ...who, ...falls, ...wounds, ...healing, ...deedFigures(line, counts) };
}

/** The mean, where dice decide it. */
function countOf({ fighter, count, dice }: CastEntry): number {
  return dice ? typicalOf(fighter.count ?? count) : count;
}

type DeedFigures = Pick<FighterFigures, "actions" | "damage" | "turnsTaken">;

/** An action of their own list is given even if it was never taken. */
function deedFigures({ entry, deeds }: FighterLine, counts: MeasureCounts): DeedFigures {
  const own = (entry.fighter.actions ?? []).filter((one) => one.on === undefined && !isMarker(one));
  const of = (figure: "uses" | "damage" | "turns"): Record<string, number> => {
    const sums = [...deeds].map(([name, each]) => [name, counts.total(each[figure])] as const);
    const seen = sums.filter(([, sum]) => sum > 0);
    return Object.fromEntries(seen.map(([name, sum]) => [name, sum / counts.runs]));
  };
  const unused = Object.fromEntries(own.map(({ name }) => [name, 0]));
  return { actions: { ...unused, ...of("uses") }, damage: of("damage"), turnsTaken: of("turns") };
}

function bookOf({ entries, encounter }: EncounterLine, cast: Cast): { book?: BookRating } {
  const counted = (entry: CastEntry): Counted => ({ ...entry, count: countOf(entry) });
  const party = cast.map(({ entry }) => entry).filter(({ side }) => side === "hero");
  const foes = entries.map((entry) => (encounter ? counted(entry) : { ...entry, count: 1 }));
  const book = bookRating(party.map(counted), foes);
  return book ? { book } : {};
}

function placeInDay(line: EncounterLine, counts: Counts): Partial<EncounterFigures> {
  const { stocks, measures } = line;
  if (stocks.size === 0 || counts.games(measures.fights) === 0) return {};
  const fights = counts.total(measures.fights);
  const anyDown = counts.total(measures.down) / fights;
  const victory = (fights - counts.games(measures.lost)) / fights;
  return { difficulty: difficultyOf(victory, anyDown), anyDown, atStart: ledgerOf(line, counts) };
}

function ledgerOf({ stocks, measures }: EncounterLine, counts: Counts): Stock[] {
  const fights = counts.total(measures.fights);
  return [...stocks].map(([{ entry }, own]) => {
    const means = [...own].map(([pool, name]) => [pool, counts.total(name) / fights] as const);
    const { [HEALTH]: health = 0, ...pools } = Object.fromEntries(means);
    return { name: entry.fighter.name, health, pools };
  });
}

function encounterFigures(line: EncounterLine, cast: Cast, counts: Counts): EncounterFigures {
  const { name, measures } = line;
  const fights = counts.total(measures.fights);
  const share = (measure: string): number => counts.games(measure) / counts.runs;
  const mean = (measure: string): number | null => (fights ? counts.total(measure) / fights : null);
  const shares = { reached: share(measures.fights), lostHere: share(measures.lost) };
  const means = { rounds: mean(measures.rounds), healthAfter: mean(measures.healthAfter) };
  return { name, ...shares, ...means, ...bookOf(line, cast), ...placeInDay(line, counts) };
}
