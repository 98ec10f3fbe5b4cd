import type { Random } from "../../../engine/dice/random.js";

/** Everyone whom the hero has yet to meet. Nobody is met twice. */
export class EncounterQueue<Entry> {
  private met = 0;

  constructor(private readonly entries: readonly Entry[]) {}

  static shuffled<Entry>(entries: readonly Entry[], random: Random): EncounterQueue<Entry> {
    return new EncounterQueue(random.shuffled(entries));
  }

  next(): Entry {
    const entry = this.entries[this.met++];
    if (!entry) throw new Error("The hero has met everyone, and no game-over rule is met.");
    return entry;
  }

  total(amountOf: (entry: Entry) => number): number {
    let sum = 0;
    for (const entry of this.entries) sum += amountOf(entry);
    return sum;
  }
}
