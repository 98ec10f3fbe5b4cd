import { cached } from "../../../engine/cached.js";
import type { Random } from "../../../engine/dice/random.js";
import { filled } from "../../../text/words.js";
import { type Facts, isTrue, type Phrase, textOf } from "./claims.js";
import type { Phrases } from "./voice.js";

/** What fills a phrase's blanks, and what it may claim. */
export interface Situation {
  readonly blanks?: Readonly<Record<string, string>>;
  readonly facts?: Facts;
}

/** The chance that `varied` skips a list, so that the first list is not used up too early. */
const PASS_OVER = 0.25;
const MOST_TRIES = 20;
/** The memory of used sentences is cleared at this size, so that a long game stays small. */
const MOST_REMEMBERED = 1000;

/** Picks the phrases of one game: only true ones, and none twice while another is left. */
export class Phrasebook {
  private readonly unused = new Map<Phrases, Phrase[]>();
  private readonly said = new Set<string>();

  constructor(private readonly random: Random) {}

  /** Takes a phrase from the first list that has an unused one. Undefined if all are used. */
  fresh(lists: readonly Phrases[], situation: Situation): string | undefined {
    const [deck] = this.decksOf(lists, situation);
    return deck && this.remembered(drawn(deck, situation));
  }

  /** It favours the earlier lists, and reuses phrases once all are used. One must be true. */
  varied(lists: readonly Phrases[], situation: Situation): string {
    const decks = this.decksOf(lists, situation);
    const deck = decks.find(() => !this.random.chance(PASS_OVER)) ?? decks[0];
    if (deck) return this.remembered(drawn(deck, situation));
    return this.remembered(this.reused(lists.flat().filter(fitting(situation)), situation));
  }

  private decksOf(lists: readonly Phrases[], situation: Situation): Phrase[][] {
    const decks = lists.map((list) => cached(this.unused, list, () => this.random.shuffled(list)));
    return decks.filter((deck) => deck.some(fitting(situation)));
  }

  /** With other names in it, a used phrase may still make a new sentence. */
  private reused(phrases: Phrases, situation: Situation, tries = MOST_TRIES): string {
    const sentence = worded(this.random.pick(phrases), situation);
    if (tries === 0) this.said.clear();
    return this.said.has(sentence) ? this.reused(phrases, situation, tries - 1) : sentence;
  }

  private remembered(sentence: string): string {
    if (this.said.size === MOST_REMEMBERED) this.said.clear();
    this.said.add(sentence);
    return sentence;
  }
}

function fitting({ facts = {} }: Situation): (phrase: Phrase) => boolean {
  return (phrase) => isTrue(phrase, facts);
}

function drawn(deck: Phrase[], situation: Situation): string {
  const [phrase = ""] = deck.splice(deck.findLastIndex(fitting(situation)), 1);
  return worded(phrase, situation);
}

function worded(phrase: Phrase, { blanks = {} }: Situation): string {
  return filled(textOf(phrase), blanks);
}
