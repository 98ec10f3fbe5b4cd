import type { Random } from "../../../engine/dice/random.js";
import { type Line, story } from "../../../engine/narration.js";
import { listsFor } from "./casting.js";
import { Phrasebook, type Situation } from "./phrasebook.js";
import type { Participant } from "./participants.js";
import type { Moment, Phrases } from "./voice.js";

/** The sentences of one game, which all know who its hero is. */
export class Prose {
  private readonly book: Phrasebook;

  constructor(
    words: Random,
    readonly hero: string,
  ) {
    this.book = new Phrasebook(words);
  }

  /** Always returns a sentence, even if a phrase must be reused. */
  sentence(lists: readonly Phrases[], situation: Situation): string {
    return this.book.varied(lists, this.withHero(situation));
  }

  unusedSentence(lists: readonly Phrases[], situation: Situation = {}): string | undefined {
    return this.book.fresh(lists, this.withHero(situation));
  }

  /** A line of story that the game can do without. It is left out when its phrases are used up. */
  aside(lists: readonly Phrases[], situation: Situation = {}): Line[] {
    const sentence = this.unusedSentence(lists, situation);
    return sentence === undefined ? [] : [passage(sentence)];
  }

  /** An optional line about someone in a duel, from the most personal voice that has a phrase. */
  about(person: Participant, moment: Moment, foe: string): Line[] {
    const { own, persona, inDuel, general, called: name } = person;
    const lists = listsFor([moment], [own, persona, inDuel, general]);
    return this.aside(lists, { blanks: { name, foe } });
  }

  /** An optional line in a group fight, only for a fighter who has personal phrases. */
  personally({ own, persona, called: name }: Participant, moment: Moment, foe = ""): Line[] {
    return this.aside(listsFor([moment], [own, persona]), { blanks: { name, foe } });
  }

  private withHero({ blanks, facts }: Situation): Situation {
    const { hero } = this;
    return { blanks: { hero, ...blanks }, facts: { ziska: hero === "Ziska", ...facts } };
  }
}

export function passage(text: string): Line {
  return story(text, { lingers: true });
}
