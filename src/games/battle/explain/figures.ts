import type { MeasureCounts } from "../../../engine/explanation.js";
import type { Faction } from "../domain/events.js";
import { type MeasureIndex, type EncounterLine, type FighterLine, WON } from "./measure-index.js";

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
  readonly actions: Readonly<Record<string, number>>;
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
}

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
    encounters: encounters.map((line) => encounterFigures(line, counts)),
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
  const { entry, measures, uses } = line;
  const mean = (measure: string): number => counts.total(measure) / counts.runs;
  const { fighter, side, count } = entry;
  const falls = { dropped: mean(measures.dropped) / count, fell: mean(measures.fell) / count };
  const wounds = { dealt: mean(measures.dealt), taken: mean(measures.taken) };
  const healing = { healed: mean(measures.healed), regained: mean(measures.regained) };
  const actions = Object.fromEntries([...uses].map(([name, measure]) => [name, mean(measure)]));
  return { name: fighter.name, side, count, ...falls, ...wounds, ...healing, actions };
}

function encounterFigures(line: EncounterLine, counts: MeasureCounts): EncounterFigures {
  const { name, measures } = line;
  const fights = counts.total(measures.fights);
  const share = (measure: string): number => counts.games(measure) / counts.runs;
  const mean = (measure: string): number | null => (fights ? counts.total(measure) / fights : null);
  const shares = { reached: share(measures.fights), lostHere: share(measures.lost) };
  const means = { rounds: mean(measures.rounds), healthAfter: mean(measures.healthAfter) };
  return { name, ...shares, ...means };
}
