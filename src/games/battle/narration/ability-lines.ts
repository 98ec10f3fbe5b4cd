import { detail, type Line } from "../../../engine/narration.js";
import { grouped } from "../../../text/words.js";
import type { Ability } from "../language/ability.js";
import { SENTENCES } from "../language/sentences.js";
import type { AbilityEvent } from "../melee/events.js";
import { gaugeOf } from "./health.js";
import type { Participant, Participants } from "./participants.js";

type Sentence = (event: AbilityEvent, nameOf: (id: number) => string) => string;

/** An event of any ability that has these fields changes someone's health. */
interface HealthChange {
  readonly target: number;
  readonly health: number;
  readonly full?: number;
}

/** The story that follows a change of health. */
type Sequel = (person: Participant, change: number, isFallTold: boolean) => Line[];

const FALLS = ["slain", "overcome"];

/** Tells an ability's events in that ability's own sentences. */
export class AbilityLines {
  /** The sentence builders, by event type. */
  private readonly sentences: ReadonlyMap<string, Sentence>;

  constructor(
    abilities: readonly Ability[],
    private readonly participants: Participants,
  ) {
    const tables = [...SENTENCES, ...abilities.map(({ sentences = {} }) => sentences)];
    this.sentences = new Map(tables.flatMap(Object.entries) as [string, Sentence][]);
  }

  tell(event: AbilityEvent, sequel: Sequel): Line[] {
    const sentence = this.sentences.get(event.type)?.(event, (id) => this.nameOf(id));
    const person = changesHealth(event) ? this.participants.find(event.target) : undefined;
    if (!person || !changesHealth(event)) return sentence ? [detail(sentence)] : [];
    const change = event.health - person.health;
    [person.health, person.full] = [event.health, event.full ?? person.full];
    const line = healthLine(sentence ?? `${person.called}: ${event.type}.`, person, change);
    return [line, ...sequel(person, change, FALLS.includes(event.type))];
  }

  private nameOf(id: number): string {
    return this.participants.find(id)?.called ?? "someone";
  }
}

function changesHealth<Event extends object>(event: Event): event is Event & HealthChange {
  return "target" in event && "health" in event && typeof event.health === "number";
}

function healthLine(sentence: string, person: Participant, change: number): Line {
  const mood = change < 0 && person.side === "hero" ? "bad" : undefined;
  const text = `${sentence} Health: ${grouped(person.health)}.`;
  return detail(text, { gauge: gaugeOf(person, sentence), mood });
}
