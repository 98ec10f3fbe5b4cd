import { cached } from "../../../engine/cached.js";
import type { Introduction } from "../domain/events.js";
import type { AbilityEvents } from "../melee/events.js";
import { type CastEntry, idsOf, presentIn } from "../scenario/cast.js";
import type { Scenario } from "../scenario/scenario.js";
import { type Casting, castingOf } from "./casting.js";
import { NameNumbering } from "./name-numbering.js";
import type { Persona, Tale } from "./voice.js";

/** A fighter on the scene, with the state that the narrator tracks. */
export interface Participant extends Casting, Omit<Introduction, "health"> {
  /** The short name for the prose. Like `name`, it ends in a number if several share it. */
  called: string;
  full: number;
  health: number;
  /** Whether they have been near death. */
  wasHurt: boolean;
  /** The id of whom they last wounded, and whether a blow of theirs has come to nothing. */
  lastWounded?: number;
  hasFailed?: boolean;
  /** The statuses that the other side has put on them. */
  readonly afflictions: Set<string>;
}

/** The fighters of one cast entry who were never met. */
export interface Unmet {
  readonly name: string;
  readonly count: number;
  readonly persona?: Persona;
}

/** Who has been met, and who has not. It keeps state only for the party and the latest foes. */
export class Participants {
  private readonly entries: readonly CastEntry[];
  /** The cast entry for each id, starting with id 1. */
  private readonly byId: readonly CastEntry[];
  private readonly castings = new Map<CastEntry, Casting>();
  private readonly met = new Map<CastEntry, number>();
  private readonly numbering: NameNumbering;
  private readonly present = new Map<number, Participant>();

  constructor(
    scenario: Scenario,
    private readonly tale: Tale,
  ) {
    this.entries = presentIn(scenario);
    this.byId = this.entries.flatMap((entry) => idsOf(entry).map(() => entry));
    const guests = scenario.summons ?? [];
    const everyone = [...this.byId.map(({ fighter }) => fighter), ...guests, ...guests];
    this.numbering = new NameNumbering(everyone.map(({ name }) => shortName(name)));
  }

  enter(newcomer: Introduction): Participant {
    const entry = this.byId[newcomer.id - 1] ?? stranger(newcomer);
    this.met.set(entry, (this.met.get(entry) ?? 0) + 1);
    const number = this.numbering.nextSuffix(shortName(newcomer.name));
    const participant = participantOf(newcomer, this.castingOf(entry), number);
    this.present.set(newcomer.id, participant);
    return participant;
  }

  leave(people: readonly Participant[]): void {
    for (const { id } of people) this.present.delete(id);
  }

  find(id: number): Participant | undefined {
    return this.present.get(id);
  }

  get(id: number): Participant {
    const participant = this.find(id);
    if (!participant) throw new RangeError(`Nobody in this fight has the id ${id}.`);
    return participant;
  }

  noteStatus(event: AbilityEvents["status-gained" | "status-ended"]): void {
    const bearer = this.find(event.target);
    if (!("actor" in event)) bearer?.afflictions.delete(event.status);
    else if (this.find(event.actor)?.side !== bearer?.side) bearer?.afflictions.add(event.status);
  }

  hasCitizens(): boolean {
    return this.entries.some(({ side }) => side === "citizen");
  }

  unmet(): Unmet[] {
    return this.entries.flatMap((entry) => {
      const { persona, spec } = this.castingOf(entry);
      const count = entry.dice ? 0 : entry.count - (this.met.get(entry) ?? 0);
      return count > 0 ? { name: persona?.called ?? spec.name, count, persona } : [];
    });
  }

  private castingOf(entry: CastEntry): Casting {
    return cached(this.castings, entry, () => castingOf(entry, this.tale));
  }
}

function participantOf(newcomer: Introduction, casting: Casting, suffix: string): Participant {
  const name = newcomer.name + suffix;
  const called = (casting.persona?.called ?? shortName(newcomer.name)) + suffix;
  const state = { full: newcomer.health, wasHurt: false, afflictions: new Set<string>() };
  return { ...casting, ...newcomer, name, called, ...state };
}

/** In a list, "Vampire, Bat Form" would read as two. */
function shortName(name: string): string {
  return name.replace(/(?<=.), .*/, "");
}

/** A variant's rules may bring in someone whom the scenario does not list. */
function stranger({ name, health, side, id }: Introduction): CastEntry {
  return { fighter: { name, health }, side, count: 1, path: [], firstId: id };
}
