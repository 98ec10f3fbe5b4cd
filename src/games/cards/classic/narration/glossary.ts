import { detail, type Highlight, type Line } from "../../../../engine/narration.js";
import { capitalised } from "../../../../text/words.js";
import type { CardSpec } from "../scenario/card-maker.js";
import type { KindGuide } from "./wording.js";

/** Knows the kind of each card. It colours their names, and explains each kind once. */
export class Glossary {
  private readonly taught = new Set<string>();

  constructor(
    private readonly cards: readonly CardSpec[],
    private readonly guides: Readonly<Record<string, KindGuide>>,
  ) {}

  /** The lessons not yet given for the kinds of these cards. */
  lessonsFor(names: readonly string[]): Line[] {
    const named = this.cards.filter(({ name }) => names.includes(name));
    return named.flatMap(({ kind }) => this.lessonOn(kind));
  }

  coloured(line: Line): Line {
    return line.highlights ? line : { ...line, highlights: this.highlightsIn(line.text) };
  }

  highlightsIn(text: string): Highlight[] {
    const named = this.cards.filter(({ name }) => text.includes(name));
    return named.flatMap(({ name, kind }) => this.highlight(name, kind));
  }

  private lessonOn(kind: string): Line[] {
    const guide = this.guides[kind];
    if (!guide || this.taught.has(kind)) return [];
    this.taught.add(kind);
    return [detail(guide.lesson, { highlights: this.highlight(capitalised(kind), kind) })];
  }

  private highlight(text: string, kind: string): Highlight[] {
    const colour = this.guides[kind]?.colour;
    return colour ? [{ text, colour }] : [];
  }
}
