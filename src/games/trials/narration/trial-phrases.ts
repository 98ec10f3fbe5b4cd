import type { Random } from "../../../engine/dice/random.js";
import { MOUNTAIN_ROAD, type Telling, type Trial } from "../scenario/scenario.js";
import { BUILT_IN_RETELLINGS } from "./tellings.js";

/** Each call gives one of the items, in a random order. None repeats until all have been given. */
function shuffledCycle<Item>(items: readonly Item[], random: Random): () => Item {
  let left: Item[] = [];
  return function next(): Item {
    if (left.length === 0) left = random.shuffled(items);
    return left.pop() ?? next();
  };
}

/** Varies the text for one kind of trial, so that a repeated trial reads differently. */
export class TrialPhrases {
  readonly nextTelling: () => Telling;
  readonly nextFittingWord: () => string;

  constructor(kind: Trial, random: Random) {
    this.nextTelling = shuffledCycle([kind, ...retellingsOf(kind)], random);
    const examples = kind.words.filter((word) => word !== kind.name);
    this.nextFittingWord = shuffledCycle(examples.length > 0 ? examples : kind.words, random);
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
