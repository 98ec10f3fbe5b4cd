import type { Random } from "../../../engine/dice/random.js";
import { filled } from "../../../text/words.js";
import type { Phrases } from "./voice.js";

export type Blanks = Readonly<Record<string, string>>;

/** The chance that `varied` skips a list, so that the first list is not used up too early. */
const PASS_OVER = 0.25;
const MOST_TRIES = 20;
/**
 * The memory of used sentences is cleared at this size, so that a long game does not fill memory.
 */
const MOST_REMEMBERED = 1000;

/** Picks the phrases of one game. No phrase is repeated while an unused one is left. */
export class Phrasebook {
  private readonly unused = new Map<Phrases, string[]>();
  private readonly said = new Set<string>();

  constructor(private readonly random: Random) {}

  /** Takes a phrase from the first list that has an unused one. Undefined if all are used. */
  fresh(lists: readonly Phrases[], blanks: Blanks): string | undefined {
    const phrase = this.decksOf(lists)[0]?.pop();
    return phrase === undefined ? undefined : this.remembered(filled(phrase, blanks));
  }

  /**
   * Always returns a sentence. It favours the earlier lists, and reuses phrases once all are used.
   */
  varied(lists: readonly Phrases[], blanks: Blanks): string {
    const decks = this.decksOf(lists);
    const phrase = (decks.find(() => !this.random.chance(PASS_OVER)) ?? decks[0])?.pop();
    return this.remembered(phrase ? filled(phrase, blanks) : this.reused(lists, blanks));
  }

  private decksOf(lists: readonly Phrases[]): string[][] {
    return lists.map((list) => this.deckOf(list)).filter((deck) => deck.length > 0);
  }

  private deckOf(list: Phrases): string[] {
    const deck = this.unused.get(list) ?? this.random.shuffled(list);
    this.unused.set(list, deck);
    return deck;
  }

  /** With other names in it, a used phrase may still make a new sentence. */
  private reused(lists: readonly Phrases[], blanks: Blanks, tries = MOST_TRIES): string {
    const sentence = filled(this.random.pick(this.random.pick(lists)), blanks);
    if (tries === 0) this.said.clear();
    return this.said.has(sentence) ? this.reused(lists, blanks, tries - 1) : sentence;
  }

  private remembered(sentence: string): string {
    if (this.said.size === MOST_REMEMBERED) this.said.clear();
    this.said.add(sentence);
    return sentence;
  }
}
