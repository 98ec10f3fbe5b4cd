import type { Faction } from "../domain/events.js";
import type { LineKey } from "../scenario/scenario.js";
import type { Phrase } from "./claims.js";

/** Ways to say one thing. */
export type Phrases = readonly Phrase[];

/** A moment claims who acts, and with what result. These are the moments that only built-in voices have. */
type FinerMoment =
  /** Their blow is light, is heavy, kills, or lands and does nothing. */
  | "grazes"
  | "smashes"
  | "kills"
  | "fails"
  /** A blow wounds them, or kills them. */
  | "struck"
  | "felled"
  /** The game ended before they were met. */
  | "waits"
  /** How their death, as a citizen, could have been avoided. */
  | "regret";

export type Moment = LineKey | FinerMoment;

/** What is said of someone, or of a weapon, at each moment. */
export type FighterVoice = Readonly<Partial<Record<Moment, Phrases>>>;

/** A built-in character's voice. Its phrases mention a side and a weapon, so both must match. */
export interface Persona extends FighterVoice {
  readonly name: string;
  /** The short name that the prose uses. */
  readonly called: string;
  readonly side: Faction;
  readonly weapon?: string;
  /** Each phrase names the action. */
  readonly actions?: readonly { readonly name: string; readonly phrases: Phrases }[];
}

export interface WeaponVoice extends FighterVoice {
  readonly weapon: string;
  /** Phrases for when the hero picks up this weapon. */
  readonly taken: Phrases;
}

/** The words around the fights of one kind of scenario. */
export interface Tale {
  /** One phrase is chosen from each list, in order. */
  readonly opening: readonly Phrases[];
  /** What one enemy is called, and what several are. */
  readonly enemy: readonly [one: string, many: string];
  /** Where they are: " in the city", or nothing. */
  readonly place: string;
  /** Whether the hero cannot tell a citizen from an enemy. */
  readonly isBlind: boolean;
  readonly cast: readonly Persona[];
  /** Phrases for any fighter of a side, used only in a duel. */
  readonly sides: Readonly<Partial<Record<Faction, FighterVoice>>>;
  /** By ending. */
  readonly epilogues: Readonly<Partial<Record<string, Phrases>>>;
}
