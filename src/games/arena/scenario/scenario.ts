import type { BuiltIn } from "../../../engine/rulebook.js";
import type { CharacterSheet, Style } from "../character/character.js";
import type { ClassName, Morals } from "../character/classes.js";
import type { Gender, Kin, RaceName } from "../character/races.js";
import { type CareerTerms, type EditionNumber, USUAL_TERMS } from "../editions/terms.js";
import type { CareerStart } from "../screens/creation.js";
import type { Scores } from "../stats/abilities.js";
import type { SavedCareer } from "../tournament/record.js";

export const MOST_BOUTS = 100_000;
export const LOGS = ["bouts", "blows"] as const;

export interface LadderScenario extends CareerTerms, CareerStart {
  readonly mode: "tournament" | "career";
  readonly boutLimit: number;
  /** How closely it is told. Left out: a career by its bouts, and a tournament by its blows. */
  readonly log?: (typeof LOGS)[number];
  readonly onTerminal?: boolean;
  readonly resume?: SavedCareer;
}

/** One side of a duel. Whatever is left out is made by the class's playbook. */
export interface Build {
  readonly name: string;
  readonly class: ClassName;
  readonly race: RaceName;
  readonly gender?: Gender;
  readonly alignment?: Morals;
  readonly level?: number;
  readonly scores?: Partial<Scores>;
  readonly feats?: readonly string[];
  readonly skills?: CharacterSheet["skills"];
  readonly enemies?: readonly Kin[];
  readonly style?: Style;
  readonly gold?: number;
  readonly gear?: readonly string[];
  readonly spells?: readonly string[];
}

export interface DuelScenario {
  readonly mode: "duel";
  readonly edition: EditionNumber;
  readonly level: number;
  readonly gladiator: Build;
  readonly challenger: Build;
  readonly roundLimit: number;
}

export type ArenaScenario = LadderScenario | DuelScenario;

const LADDER = { level: 1, gladiator: {}, ...USUAL_TERMS };

export const SCENARIOS: Readonly<Record<string, BuiltIn<ArenaScenario>>> = {
  tournament: {
    about: "A new gladiator fights until the first defeat or the tenth win.",
    scenario: { mode: "tournament", ...LADDER, boutLimit: 100 },
  },
  career: {
    about: "From level 1 to champion at level 20, or giving up after 5,000 bouts.",
    scenario: { mode: "career", ...LADDER, boutLimit: 5000 },
  },
  duel: {
    about: "One bout between two builds, for the lab.",
    scenario: {
      mode: "duel",
      edition: USUAL_TERMS.edition,
      level: 1,
      gladiator: { name: "Red", class: "fighter", race: "human" },
      challenger: { name: "Blue", class: "fighter", race: "human" },
      roundLimit: USUAL_TERMS.roundLimit,
    },
  },
};
