import type { Random } from "../../../engine/dice/random.js";
import type { Report } from "./events.js";

/** One entry of the queue: whom the heroes meet, and how that fight is run. */
export interface Encounter<Team> {
  readonly foes: Team;
  readonly rules: FightRules<Team>;
}

/** One kind of fight, between two of the kind of team that it knows. */
export interface FightRules<Team> {
  readonly name: string | null;
  readonly begin: (heroes: Team, foes: Team, random: Random, report?: Report) => Bout;
}

export interface Bout {
  /** Fights to the end, and gives the number of rounds. */
  readonly play: () => number;
  /** Called after the fight, if the game goes on. */
  readonly moveOn?: () => void;
}
