// Reads an action's text from its first word to its last, or says where it stopped.
import type { MoveSpec, TraitSpec } from "../../language/specs.js";
import { type Clause, type Move, Unclear } from "./move.js";
import { CONDITIONS } from "./conditions.js";
import { OUTCOMES } from "./outcomes.js";
import { AREA, ROLLS } from "./rolls.js";
import { SWALLOWING } from "./swallowing.js";
import { hasTerms } from "./terms.js";

/** What one feature comes to. With none of these, it has no effect. */
export interface Meaning {
  readonly actions?: readonly MoveSpec[];
  readonly traits?: readonly (string | TraitSpec)[];
  /** The words from the first that was not understood. */
  readonly unread?: string;
}

const CLAUSES = [...ROLLS, ...CONDITIONS, ...OUTCOMES, ...SWALLOWING];
const JOINT = /[ ,;]*(?:(?:and|then|plus) )*/y;
const STOP = /[ ,]*(?:[.!]+ ?|$)/y;
const SENTENCE = /[^.!]+/y;

export function readMove(text: string, move: Move): Meaning {
  const unread = new Reading(text, move).leftOver();
  const action = move.finished();
  return unread ? { unread } : { actions: action ? [action] : [], traits: move.traits };
}

class Reading {
  private at = 0;
  private sentenceStart = 0;

  constructor(
    private readonly text: string,
    private readonly move: Move,
  ) {}

  /** The sentence at which the reading stopped, and all after it. */
  leftOver(): string {
    try {
      while (this.at < this.text.length && this.advance());
    } catch (error) {
      if (!(error instanceof Unclear)) throw error;
    }
    return this.at < this.text.length ? this.text.slice(this.sentenceStart) : "";
  }

  private advance(): boolean {
    if (this.skip(STOP)) return this.endSentence();
    if (this.takeClause() || (this.at === 0 && this.take(AREA))) return true;
    return this.skip(JOINT) || this.skipDescription();
  }

  private endSentence(): true {
    this.move.endSentence();
    this.sentenceStart = this.at;
    return true;
  }

  /** The longest clause that fits is the one that was meant. */
  private takeClause(): boolean {
    const lengths = CLAUSES.map(({ pattern }) => this.match(pattern)?.[0].length ?? 0);
    const longest = CLAUSES[lengths.indexOf(Math.max(1, ...lengths))];
    return longest !== undefined && this.take(longest);
  }

  private take({ pattern, apply }: Clause): boolean {
    const match = this.match(pattern);
    if (match) apply(this.move, match.groups ?? {});
    return this.skip(pattern);
  }

  /** Only a whole sentence may be mere description. */
  private skipDescription(): boolean {
    const sentence = this.match(SENTENCE)?.[0] ?? "";
    return this.at === this.sentenceStart && !hasTerms(`${sentence}.`) && this.skip(SENTENCE);
  }

  private skip(pattern: RegExp): boolean {
    const length = this.match(pattern)?.[0].length ?? 0;
    this.at += length;
    return length > 0;
  }

  private match(pattern: RegExp): RegExpExecArray | null {
    pattern.lastIndex = this.at;
    return pattern.exec(this.text);
  }
}
