import type { Random } from "../../engine/dice/random.js";
import type { Character } from "./character.js";

/** Everyone whom the hero has yet to meet. Nobody is met twice. */
export class EncounterQueue {
  private met = 0;

  constructor(private readonly foes: readonly Character[]) {}

  static shuffled(foes: readonly Character[], random: Random): EncounterQueue {
    return new EncounterQueue(random.shuffled(foes));
  }

  next(): Character {
    const foe = this.foes[this.met++];
    if (!foe) throw new Error("The hero has met everyone, and no game-over rule is met.");
    return foe;
  }
}
