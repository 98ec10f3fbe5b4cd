import type { Random, RandomState } from "../../../engine/dice/random.js";
import type { Emit } from "../../../engine/events.js";
import type { CharacterSheet } from "../character/character.js";
import type { ArenaProfile } from "../character/profile.js";
import { Bout } from "../combat/bout.js";
import type { CareerTerms } from "../editions/terms.js";
import { profileOf } from "../features/ruleset.js";
import { Belongings } from "../store/belongings.js";
import { promoted, rolling } from "../training/levelling.js";
import type { ArenaEvent } from "./events.js";
import { rosterEntryOf } from "./fight-card.js";
import { Matchmaker } from "./matchmaker.js";
import { type CareerRecord, editionOf, type SavedCareer } from "./record.js";

/** Told of every point from which the career could be resumed. */
export type Checkpoint = (career: SavedCareer) => void;

/** What a career is played with. */
export interface CareerContext {
  readonly random: Random;
  readonly emit: Emit<ArenaEvent>;
  readonly checkpoint?: Checkpoint;
  /** For a career that has none of its own. */
  readonly terms: CareerTerms;
  /** A person is at a terminal, and can be asked what piped answers do not expect. */
  readonly isOnTerminal: boolean;
}

/** A gladiator's record as it stands. Every change to it is a checkpoint. */
export class Career {
  readonly emit: Emit<ArenaEvent>;
  readonly isOnTerminal: boolean;
  private readonly random: Random;

  constructor(
    public record: CareerRecord,
    private readonly context: CareerContext,
  ) {
    this.random = context.random;
    this.emit = context.emit;
    this.isOnTerminal = context.isOnTerminal;
  }

  get gladiator(): CharacterSheet {
    return this.record.gladiator;
  }

  get terms(): CareerTerms {
    return this.record.terms ?? this.context.terms;
  }

  get dice(): RandomState {
    return this.random.state();
  }

  /** A snapshot. To keep a changed one, pass it to `own`. */
  belongings(): Belongings {
    const { purse, pack, gladiator } = this.record;
    return new Belongings(purse, pack, gladiator.gear);
  }

  profileOf(character: CharacterSheet): ArenaProfile {
    return profileOf(character, editionOf(this.record));
  }

  boutBetween(gladiator: ArenaProfile, challenger: ArenaProfile): Bout {
    return new Bout(gladiator, challenger, this.context);
  }

  /** The gladiator one level up, with that level's lessons still to come. */
  promotion(): CharacterSheet {
    return promoted(this.gladiator, rolling(this.random));
  }

  openLadder(gladiator: CharacterSheet): void {
    const { terms } = this;
    const challengers = new Matchmaker({ gladiator, terms }, this.random).ladder();
    this.change({ gladiator, challengers, wins: 0, terms });
    const { level } = gladiator;
    this.emit({ type: "ladder-drawn", level, challengers: challengers.map(rosterEntryOf) });
  }

  change(changes: Partial<CareerRecord>, dice = this.dice): void {
    this.record = { ...this.record, ...changes };
    this.context.checkpoint?.({ ...this.record, dice });
  }

  own({ purse, pack, gear }: Belongings, besides?: Partial<CareerRecord>): void {
    this.change({ purse, pack, gladiator: { ...this.gladiator, gear }, ...besides });
  }
}
