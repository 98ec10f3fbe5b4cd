import type { Random } from "../../../engine/dice/random.js";
import { MOUNTAIN_ROAD, type Telling, type Trial } from "../scenario/scenario.js";
import { BUILT_IN_RETELLINGS } from "./tellings.js";

/** Gives its items in a random order, and repeats none until all have been given. */
class ShuffledCycle<Item> {
  private left: Item[] = [];

  constructor(
    private readonly items: readonly Item[],
    private readonly random: Random,
  ) {}

  next(): Item {
    if (this.left.length === 0) this.left = this.random.shuffled(this.items);
    return this.left.pop() ?? this.next();
  }
}

/** Varies the text for one kind of trial, so that a repeated trial reads differently. */
export class TrialPhrases {
  private readonly tellings: ShuffledCycle<Telling>;
  private readonly words: ShuffledCycle<string>;

  constructor(kind: Trial, random: Random) {
    this.tellings = new ShuffledCycle([kind, ...retellingsOf(kind)], random);
    const examples = kind.words.filter((word) => word !== kind.name);
    this.words = new ShuffledCycle(examples.length > 0 ? examples : kind.words, random);
  }

  nextTelling(): Telling {
    return this.tellings.next();
  }

  nextFittingWord(): string {
    return this.words.next();
  }
}

/**
 * Built-in retellings apply only if the kind's messages are unchanged, so a user's own are shown.
 */
function retellingsOf(kind: Trial): readonly Telling[] {
  const original = MOUNTAIN_ROAD.pool.find((builtIn) => isToldAlike(builtIn, kind));
  return kind.retellings ?? (original && BUILT_IN_RETELLINGS[original.name]) ?? [];
}

function isToldAlike(a: Telling, b: Telling): boolean {
  return a.challenge === b.challenge && a.success === b.success && a.failure === b.failure;
}
