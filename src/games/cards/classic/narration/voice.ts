import { capitalised, listed } from "../../../../text/words.js";
import { playerAt } from "../table/piles.js";

const IRREGULAR = new Map(Object.entries({ have: "has", are: "is" }));

/** Names the seats in a sentence. A person who plays has seat 0, and is "you". */
export class Voice {
  constructor(readonly isPlayed: boolean) {}

  isYou(seat: number | null): boolean {
    return this.isPlayed && seat === 0;
  }

  name(seat: number | null): string {
    if (seat === null) return "nobody";
    return this.isYou(seat) ? "you" : playerAt(seat).name;
  }

  /** `verb` is given as it would follow "you". */
  verb(seat: number | null, verb: string): string {
    return this.isYou(seat) ? verb : (IRREGULAR.get(verb) ?? `${verb}s`);
  }

  /** The start of a sentence: "You play", "Sophia plays". */
  does(seat: number | null, verb: string): string {
    return `${capitalised(this.name(seat))} ${this.verb(seat, verb)}`;
  }

  /** The same for one seat or several: "You and Marek need". */
  allDo(seats: readonly (number | null)[], verb: string): string {
    if (seats.length < 2) return this.does(seats[0] ?? null, verb);
    return `${capitalised(listed(seats.map((seat) => this.name(seat))))} ${verb}`;
  }
}
