import type { Emit } from "../../../engine/events.js";
import type { Random } from "../../../engine/dice/random.js";
import type { Character } from "../character/character.js";
import { Belongings } from "../store/belongings.js";
import type { ArenaEvent } from "./events.js";
import type { CareerRecord, SavedCareer } from "./record.js";

/** Told of every point from which the career could be resumed. */
export type Checkpoint = (career: SavedCareer) => void;

/** What a game is played with. */
export interface Table {
  readonly random: Random;
  readonly emit: Emit<ArenaEvent>;
  readonly checkpoint?: Checkpoint;
}

/** A gladiator's record as it stands. Every change to it is a checkpoint. */
export class Career {
  readonly random: Random;
  readonly emit: Emit<ArenaEvent>;
  private readonly checkpoint: Checkpoint | undefined;

  constructor(
    public record: CareerRecord,
    table: Table,
  ) {
    this.random = table.random;
    this.emit = table.emit;
    this.checkpoint = table.checkpoint;
  }

  get gladiator(): Character {
    return this.record.gladiator;
  }

  get belongings(): Belongings {
    const { purse, pack, gladiator } = this.record;
    return new Belongings(purse, pack, gladiator.gear);
  }

  change(changes: Partial<CareerRecord>, dice = this.random.state()): void {
    this.record = { ...this.record, ...changes };
    this.checkpoint?.({ ...this.record, dice });
  }

  /** The changes that give the gladiator these belongings. */
  owning({ purse, pack, gear }: Belongings): Partial<CareerRecord> {
    return { purse, pack, gladiator: { ...this.gladiator, gear } };
  }
}
