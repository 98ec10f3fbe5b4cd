/** A feature's text. Each phrase that is understood is taken out, so what remains is not played. */
export class Wording {
  private rest: string;

  constructor(text: string) {
    this.rest = text.replace(/\s+/g, " ").replace(/[−–]/g, "-").replace(/’/g, "'").trim();
  }

  /** The pattern's named groups, if it fits. */
  take(pattern: RegExp): Phrase | undefined {
    const match = pattern.exec(this.rest);
    if (!match) return undefined;
    this.rest = this.rest.slice(0, match.index) + this.rest.slice(match.index + match[0].length);
    return match.groups ?? {};
  }

  /** A word or two on what the remaining text is about. Empty when no text remains. */
  topics(): string[] {
    if (!/\p{L}/u.test(this.rest)) return [];
    const topic = TOPICS.find(([pattern]) => pattern.test(this.rest));
    return [topic?.[1] ?? "further effects"];
  }
}

export type Phrase = Readonly<Record<string, string | undefined>>;

/** The first match names the remaining text, so the most serious topics come first. */
const TOPICS: readonly (readonly [RegExp, string])[] = [
  [/\bor die\b/, "instant death"],
  [/is swallowed|be swallowed/, "swallowing"],
  [/petrified/, "petrifying"],
  [/disease/, "disease"],
  [/curse/, "curse"],
  [/hit point maximum|score is reduced/, "draining"],
  [/grapple/, "grappling"],
  [/attaches/, "attaching"],
  [/is stable/, "paralysis at 0 health"],
  [/unconscious/, "sleep"],
  [/knocked prone/, "knocking prone"],
  [/ignites|catches fire/, "setting alight"],
  [/can't regain hit points/, "no healing"],
  [/half of its hit points/, "less damage when hurt"],
  [/two hands/, "in two hands"],
  [/at range/, "at range"],
  [/wound/, "bleeding"],
  [/pulled|pushed/, "moving the target"],
  [/penalty to the AC/, "ruining armour"],
  [/critical hit/, "greater criticals"],
  [/choice\)/, "choice of type"],
];

export function pattern(source: string): RegExp {
  return new RegExp(source, "i");
}
