/** One paragraph, in words that stand on their own. The terminal wraps, colours and paces it. */
export interface Line {
  /**
   * `story` and `detail` are left out when only results are wanted, and `art` for screen readers
   * as well. A `heading` opens a scene. A `box` is a message in a frame, and may have line breaks.
   * For `pause`, see `PAUSE`.
   */
  readonly kind: "heading" | "story" | "detail" | "result" | "box" | "art" | "pause";
  readonly text: string;
  /** Whether this is good or bad news for the hero, or for the person playing. */
  readonly mood?: "good" | "bad";
  readonly highlights?: readonly Highlight[];
  /** Set apart like a heading, in bold after a blank row. */
  readonly spaced?: boolean;
  /** Marks a line that takes longer to read. At the default pace, the next waits twice as long. */
  readonly lingers?: boolean;
  readonly gauge?: Gauge;
  /** The arguments of a command to try, printed after the text. */
  readonly command?: readonly string[];
  /** In a briefing: shown only when the person types `look`. */
  readonly onRequest?: boolean;
}

export type Colour = "red" | "green" | "yellow" | "blue" | "magenta" | "cyan";

/** Colours these whole words wherever they stand. The text must be clear without the colour. */
export interface Highlight {
  readonly text: string;
  readonly colour: Colour;
}

/** Drawn as a bar. It decorates: the text gives the figures too. */
export interface Gauge {
  readonly value: number;
  readonly full: number;
  /** The name of the gauge's owner, written before the bar. */
  readonly label?: string;
  /** What stands beside the bar in place of the line's text. The bar then shows its own figures. */
  readonly caption?: string;
  /** What was just gained, or lost (below 0). Shown only with a caption. */
  readonly change?: number;
}
