/** What a phrase may say beyond its moment. It is chosen only where all of it is true. */
export type Claim =
  /** The hero is Ziska, and so may be called "he". */
  | "ziska"
  /** The striker has wounded this target before, or has had a blow come to nothing. */
  | "again"
  | "failedBefore"
  /** The blow is more than a graze, or its d20 was 3 or less. */
  | "solid"
  | "wild"
  /** The striker has no voice, and so no known noise. */
  | "faceless"
  /** Nothing holds the target back from dodging. */
  | "nimble"
  /** The target has no last words, and nothing to do after the blow. */
  | "lastSeen"
  /** By the end: the heroes have killed, there were citizens, and enemies are left. */
  | "killed"
  | "citizens"
  | "enemiesLeft";

interface Claiming {
  readonly text: string;
  readonly claims: readonly Claim[];
}

/** `{name}` is whom it is about, `{foe}` their opponent, `{hero}` the hero. */
export type Phrase = string | Claiming;

/** Which claims are true just now. One that is not listed is false. */
export type Facts = Readonly<Partial<Record<Claim, boolean>>>;

/** Any of these words may be about the hero. */
const MALE = /\b(he|him|his|himself|man|sir|lad|boy)\b/i;

export function given(claim: Claim, text: string): Phrase {
  return { text, claims: [claim, ...claimsOf(text)] };
}

/** A designer's own words are theirs to answer for. */
export function verbatim(text: string): Phrase {
  return { text, claims: [] };
}

export function textOf(phrase: Phrase): string {
  return typeof phrase === "string" ? phrase : phrase.text;
}

export function isTrue(phrase: Phrase, facts: Facts): boolean {
  return claimsOf(phrase).every((claim) => facts[claim]);
}

function claimsOf(phrase: Phrase): readonly Claim[] {
  if (typeof phrase !== "string") return phrase.claims;
  return MALE.test(phrase) ? ["ziska"] : [];
}
