import type { Gauge } from "../../../engine/narration.js";
import { grouped } from "../../../text/words.js";
import type { Participant } from "./participants.js";

const NEAR_DEATH = 0.25;

export function gaugeOf(person: Participant, caption: string, change?: number): Gauge {
  return { value: person.health, full: person.full, label: person.called, caption, change };
}

export function healthOf({ health, full }: Pick<Participant, "health" | "full">): string {
  return `${grouped(health)} of ${grouped(full)} health`;
}

export function isNearDeath({ health, full }: Participant): boolean {
  return health <= full * NEAR_DEATH;
}

export function isStanding({ health }: Participant): boolean {
  return health > 0;
}
