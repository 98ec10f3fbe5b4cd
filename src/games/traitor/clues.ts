import type { Random } from "../../engine/dice/random.js";
import { bears, type Mark, MARKS, type SuspectName, NAMES } from "./suspects.js";

/** Whether the traitor has a given mark. */
export interface Sighting {
  readonly mark: Mark;
  readonly borne: boolean;
}

/** A sighting, or an innocent suspect's alibi. Clues never lie. */
export type Clue = Sighting | { readonly cleared: SuspectName };

export interface Testimony {
  readonly witness: SuspectName;
  readonly clue: Clue;
}

export function fits(suspect: SuspectName, clue: Clue): boolean {
  return "mark" in clue ? bears(suspect, clue.mark) === clue.borne : suspect !== clue.cleared;
}

export function fitting(suspects: readonly SuspectName[], clues: readonly Clue[]): SuspectName[] {
  return suspects.filter((suspect) => clues.every((clue) => fits(suspect, clue)));
}

/** One clue for each suspect, guilty or not: four know a mark, and two an innocent's alibi. */
export function dealClues(traitor: SuspectName, random: Random): Testimony[] {
  const witnesses = random.shuffled(NAMES);
  const sightings = MARKS.map((mark) => ({ mark, borne: bears(traitor, mark) }));
  // Only suspects who give a sighting can get an alibi, so nobody gives their own alibi.
  const innocents = witnesses.slice(0, MARKS.length).filter((name) => name !== traitor);
  const clues = [...sightings, ...random.shuffled(innocents).map((cleared) => ({ cleared }))];
  return witnesses.flatMap((witness, at) => (clues[at] ? { witness, clue: clues[at] } : []));
}
