import type { Random } from "../../engine/dice/random.js";
import { bears, type Mark, MARKS, type Name, NAMES } from "./suspects.js";

/** Whether the traitor bears a mark, or who has an alibi. Always true. */
export type Clue = { readonly mark: Mark; readonly borne: boolean } | { readonly cleared: Name };

export interface Testimony {
  readonly witness: Name;
  readonly clue: Clue;
}

export function fits(suspect: Name, clue: Clue): boolean {
  return "mark" in clue ? bears(suspect, clue.mark) === clue.borne : suspect !== clue.cleared;
}

/** One clue for each suspect, guilty or not: four know a mark, and two an innocent's alibi. */
export function dealClues(traitor: Name, random: Random): Testimony[] {
  const witnesses = random.shuffled(NAMES);
  const sightings = MARKS.map((mark) => ({ mark, borne: bears(traitor, mark) }));
  // Alibis are for those who know a mark, so that nobody vouches for themselves.
  const innocents = witnesses.slice(0, MARKS.length).filter((name) => name !== traitor);
  const clues = [...sightings, ...random.shuffled(innocents).map((cleared) => ({ cleared }))];
  return witnesses.map((witness, at) => ({ witness, clue: clues[at] as Clue }));
}
