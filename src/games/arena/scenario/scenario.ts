import type { BuiltIn } from "../../../engine/rulebook.js";
import type { Scores } from "../character/abilities.js";
import type { Character, Morals, Style } from "../character/character.js";
import type { ClassName } from "../character/classes.js";
import type { Gender, Kin, RaceName } from "../character/races.js";
import type { Opposition } from "../tournament/matchmaking.js";
import type { SavedCareer } from "../tournament/record.js";

export const MOST_BOUTS = 100_000;
export const ROUND_LIMIT = 100;
export const USUAL_OPPOSITION: Opposition = { edge: 0, wealth: 100 };

/** What a new gladiator should be. The computer takes it as read, and a person as the default. */
export interface Wishes {
  readonly name?: string;
  readonly class?: ClassName;
  readonly race?: RaceName;
  readonly gender?: Gender;
}

export interface LadderScenario {
  readonly mode: "tournament" | "career";
  readonly level: number;
  readonly gold?: number;
  readonly gladiator: Wishes;
  readonly challengers: Opposition;
  readonly roundLimit: number;
  readonly boutLimit: number;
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
  readonly skills?: Character["skills"];
  readonly enemies?: readonly Kin[];
  readonly style?: Style;
  readonly gold?: number;
  readonly gear?: readonly string[];
  readonly spells?: readonly string[];
}

export interface DuelScenario {
  readonly mode: "duel";
  readonly level: number;
  readonly gladiator: Build;
  readonly challenger: Build;
  readonly roundLimit: number;
}

export type ArenaScenario = LadderScenario | DuelScenario;

const LADDER = { level: 1, gladiator: {}, challengers: USUAL_OPPOSITION, roundLimit: ROUND_LIMIT };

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
      level: 1,
      gladiator: { name: "Red", class: "fighter", race: "human" },
      challenger: { name: "Blue", class: "fighter", race: "human" },
      roundLimit: ROUND_LIMIT,
    },
  },
};
