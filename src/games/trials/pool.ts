import type { Random } from "../../engine/dice/random.js";
import type { Trial } from "./scenario/scenario.js";
import { normalizeWord } from "./scenario/word.js";

/** The kinds of trial, and which words fit which. */
export class TrialPool {
  private readonly kindsByWord = new Map<string, Trial[]>();

  constructor(private readonly kinds: readonly Trial[]) {
    for (const kind of kinds)
      for (const word of [...kind.words, ...(kind.synonyms ?? [])])
        this.kindsByWord.set(normalizeWord(word), [...new Set([...this.fitting(word), kind])]);
  }

  draw(random: Random): Trial {
    return random.pick(this.kinds);
  }

  fitting(word: string): readonly Trial[] {
    return this.kindsByWord.get(normalizeWord(word)) ?? [];
  }

  kindsFitting(word: string): string[] {
    return this.fitting(word).map(({ name }) => name);
  }

  words(): string[] {
    return [...this.kindsByWord.keys()];
  }

  firstWord(): string {
    const [word = ""] = this.kindsByWord.keys();
    return word;
  }

  /** The words that fit one kind, or as few kinds as any word does. */
  narrowestWords(): string[] {
    const words = this.kinds.flatMap((kind) => kind.words);
    const fewest = Math.min(...words.map((word) => this.fitting(word).length));
    return words.filter((word) => this.fitting(word).length === fewest);
  }
}
