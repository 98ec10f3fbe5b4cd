import alea from "seedrandom/lib/alea.js";
import { Random, type RandomState } from "./random.js";

/**
 * Any text, turned once into keys from which each run's streams start cheaply. Rules, strategies
 * and narration draw from separate streams, so that none can disturb another.
 */
export class Seed {
  private readonly diceKey: RandomState;
  private readonly strategyKey: RandomState;
  private readonly wordsKey: RandomState;

  constructor(readonly text: string) {
    this.diceKey = keyFor(`dice:${text}`);
    this.strategyKey = keyFor(`strategy:${text}`);
    this.wordsKey = keyFor(`words:${text}`);
  }

  dice(run: number): Random {
    return streamFor(this.diceKey, run);
  }

  strategy(run: number): Random {
    return streamFor(this.strategyKey, run);
  }

  words(run: number): Random {
    return streamFor(this.wordsKey, run);
  }
}

/** seedrandom's default generator cannot tell `1` from `11`; alea can. */
function keyFor(text: string): RandomState {
  const generator = alea(text);
  return [generator.int32(), generator.int32(), generator.int32(), generator.int32()];
}

function streamFor(key: RandomState, run: number): Random {
  const a = scramble(key[0] + run);
  const b = scramble(key[1] + a);
  const c = scramble(key[2] + b);
  return new Random(a, b, c, scramble(key[3] + c));
}

/** Each bit of the input flips about half of the output's, so neighbouring runs are unrelated. */
function scramble(value: number): number {
  const once = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35);
  return twice ^ (twice >>> 16);
}
