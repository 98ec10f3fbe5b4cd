import type { Random } from "../../engine/dice/random.js";
import { dealClues, type Testimony } from "./clues.js";
import { type SuspectName, NAMES } from "./suspects.js";

/**
 * The percentage of health and countdown lost for each wrong accusation. One more loses the game.
 */
const PENALTIES = [10, 20];
const ACCUSATIONS = PENALTIES.length + 1;

/** What anyone may know of the mystery. */
export interface Inquiry {
  readonly suspects: readonly SuspectName[];
  readonly witnesses: readonly SuspectName[];
  readonly heard: readonly Testimony[];
  readonly accusationsLeft: number;
  readonly solved: boolean;
}

/** Who did it, who knows what, and how far the inquiry has got. */
export class Mystery {
  readonly traitor: SuspectName;
  private readonly testimonies: readonly Testimony[];
  private readonly heard: Testimony[] = [];
  private readonly expelled: SuspectName[] = [];

  constructor(random: Random) {
    this.traitor = random.pick(NAMES);
    this.testimonies = dealClues(this.traitor, random);
  }

  suspects(): SuspectName[] {
    return NAMES.filter((name) => !this.expelled.includes(name));
  }

  /** Those still in the city who have a clue to give. */
  witnesses(): SuspectName[] {
    return this.suspects().filter((name) => !this.hasSpoken(name));
  }

  hasSpoken(name: SuspectName): boolean {
    return this.heard.some(({ witness }) => witness === name);
  }

  hear(name: SuspectName): Testimony {
    const testimony = this.testimonies.find(({ witness }) => witness === name);
    if (!testimony) throw new RangeError(`${name} was dealt no clue.`);
    this.heard.push(testimony);
    return testimony;
  }

  progress(): Inquiry {
    return {
      suspects: this.suspects(),
      witnesses: this.witnesses(),
      heard: [...this.heard],
      accusationsLeft: ACCUSATIONS - this.expelled.length,
      solved: this.isSolved(),
    };
  }

  /** Returns the penalty as a percentage. */
  expel(name: SuspectName): number {
    const penalty = name === this.traitor ? 0 : (PENALTIES[this.mistakes()] ?? 0);
    this.expelled.push(name);
    return penalty;
  }

  mistakes(): number {
    return this.expelled.filter((name) => name !== this.traitor).length;
  }

  isSolved(): boolean {
    return this.expelled.includes(this.traitor);
  }

  isLost(): boolean {
    return this.mistakes() === ACCUSATIONS;
  }

  isOpen(): boolean {
    return !this.isSolved() && !this.isLost();
  }
}
