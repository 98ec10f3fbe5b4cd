import type { Random } from "../../../engine/dice/random.js";
import { type Line, story } from "../../../engine/narration.js";
import { type Casting, listsFor } from "./casting.js";
import { type Blanks, Phrasebook } from "./phrasebook.js";
import type { Participant } from "./participants.js";
import type { Moment, Phrases } from "./voice.js";

/** The sentences of one game, with the hero's name filled in. */
export class Prose {
  private readonly book: Phrasebook;

  constructor(
    words: Random,
    readonly hero: string,
  ) {
    this.book = new Phrasebook(words);
  }

  /** Always returns a sentence, even if a phrase must be reused. */
  sentence(lists: readonly Phrases[], blanks: Blanks = {}): string {
    return this.book.varied(lists, this.withHero(blanks));
  }

  unusedSentence(lists: readonly Phrases[], blanks: Blanks = {}): string | undefined {
    return this.book.fresh(lists, this.withHero(blanks));
  }

  /** A line of story that the game can do without. It is left out when its phrases are used up. */
  aside(lists: readonly Phrases[], blanks: Blanks = {}): Line[] {
    const sentence = this.unusedSentence(lists, blanks);
    return sentence === undefined ? [] : [passage(sentence)];
  }

  /** An optional line about someone in a duel, from the most personal voice that has a phrase. */
  about(person: Participant, moment: Moment, foe: string): Line[] {
    const { own, persona, inDuel, general, called: name } = person;
    return this.aside(listsFor([moment], [own, persona, inDuel, general]), { name, foe });
  }

  /** An optional line in a group fight, only for a fighter who has personal phrases. */
  personally({ own, persona }: Casting, moment: Moment, blanks: Blanks): Line[] {
    return this.aside(listsFor([moment], [own, persona]), blanks);
  }

  private withHero(blanks: Blanks): Blanks {
    return { hero: this.hero, ...blanks };
  }
}

export function passage(text: string): Line {
  return story(text, { lingers: true });
}
