import { type Line, result } from "../../../engine/narration.js";
import { total } from "../../../engine/total.js";
import { counted, grouped } from "../../../text/words.js";
import { gaugeOf, healthOf, isStanding } from "./health.js";
import { MOST_NAMED } from "./lists.js";
import type { Participant } from "./participants.js";

export function undecided(rounds: number): Line {
  return result(`Nobody has won after ${counted(rounds, "round")}.`);
}

export function standingLine(person: Participant): Line {
  const words = `${person.name} still stands`;
  return result(`${words}, with ${healthOf(person)}.`, { gauge: gaugeOf(person, `${words}.`) });
}

/**
 * One line for each fighter who is standing, or one line for a crowd. `side` is such as "the
 * party".
 */
export function whoStands(people: readonly Participant[], side: string): Line[] {
  const standing = people.filter(isStanding);
  if (standing.length <= MOST_NAMED) return standing.map(standingLine);
  const count = `${grouped(standing.length)} of ${grouped(people.length)}`;
  return [result(`Of ${side}, ${count} still stand, with ${grouped(healthIn(people))} health.`)];
}

export function healthIn(people: readonly Participant[]): number {
  return total(people, ({ health }) => health);
}
