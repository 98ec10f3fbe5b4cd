// How the fighters stand, in words and bars.
import { type Gauge, type Line, result } from "../../../engine/narration.js";
import { total } from "../../../engine/total.js";
import { counted, grouped } from "../../../text/words.js";
import { MOST_NAMED } from "./lists.js";
import type { Participant } from "./participants.js";

const NEAR_DEATH = 0.25;

export function gaugeOf(person: Participant, caption: string, change?: number): Gauge {
  return { value: person.health, full: person.full, label: person.called, caption, change };
}

export function healthOf({ health, full }: Participant): string {
  return `${grouped(health)} of ${grouped(full)} health`;
}

export function isNearDeath({ health, full }: Participant): boolean {
  return health <= full * NEAR_DEATH;
}

export function isStanding({ health }: Participant): boolean {
  return health > 0;
}

export function undecided(rounds: number): Line {
  return result(`Nobody has won after ${counted(rounds, "round")}.`);
}

export function standingLine(person: Participant): Line {
  const words = `${person.name} still stands`;
  return result(`${words}, with ${healthOf(person)}.`, { gauge: gaugeOf(person, `${words}.`) });
}

/** A line for each who stands, or one for a crowd. `side` is such as "the party". */
export function whoStands(people: readonly Participant[], side: string): Line[] {
  const standing = people.filter(isStanding);
  if (standing.length <= MOST_NAMED) return standing.map(standingLine);
  const count = `${grouped(standing.length)} of ${grouped(people.length)}`;
  return [result(`Of ${side}, ${count} still stand, with ${grouped(healthIn(people))} health.`)];
}

export function healthIn(people: readonly Participant[]): number {
  return total(people, ({ health }) => health);
}
