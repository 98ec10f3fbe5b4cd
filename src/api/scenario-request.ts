import type { BestiarySource } from "../engine/bestiary-format.js";
import type { Rulebook } from "../engine/rulebook.js";
import type { Warn } from "../files/scenario/source-node.js";

/** The options that cast or change a scenario, in the library and on the command line alike. */
export const CAST = ["party", "against", "set", "bestiary", "column", "partial"] as const;

export interface ScenarioRequest {
  /** A built-in's name, a file's path, or the scenario itself. Left out: the game's default. */
  readonly scenario?: string | object;
  /** In place of the battle's party: heroes with commas between them, or a file. */
  readonly party?: string;
  /** In place of its encounters: each is some foes, or a rest. */
  readonly against?: readonly string[];
  readonly rolls?: boolean;
  /** Whether fighters of whom something is left out may be played. */
  readonly partial?: boolean;
  /** A game that is watched gives no figure, and says what it leaves out. */
  readonly isWatched?: boolean;
  /** Each `PATH=VALUE`. */
  readonly set?: readonly string[];
  /** Each further `PATH=VALUE` that makes it B of a comparison. */
  readonly rival?: readonly string[];
  /** Files to take entries from, before those that the scenario names. */
  readonly bestiary?: readonly (string | BestiarySource)[];
  /** Each `KEY=TITLE`, for a scenario that is a table, or else for its bestiaries. */
  readonly column?: readonly string[];
  /** Each `KEY=VALUE`, which the monsters of `from=*` and of a suggestion must meet. */
  readonly where?: readonly string[];
  readonly warn?: Warn;
}

export function builtInName(
  { scenarios }: Rulebook,
  scenario?: string | object,
): string | undefined {
  const names = Object.keys(scenarios);
  if (typeof scenario === "object") return undefined;
  return names.find(
    (name) => scenario === undefined || name.toLowerCase() === scenario.toLowerCase(),
  );
}

export function hasLineUp({ party, against = [] }: ScenarioRequest): boolean {
  return party !== undefined || against.length > 0;
}

/** What a report calls the scenario. */
export function subjectOf(
  rulebook: Rulebook,
  request: ScenarioRequest & { scenario?: string },
): string | undefined {
  const { scenario, party = scenario, against = [] } = request;
  if (!hasLineUp(request)) return scenario ?? builtInName(rulebook);
  return `${party} against ${against.length > 0 ? against.join("; ") : scenario}`;
}

/** One of the scenarios of a job. Where there are several, the label tells them apart. */
export interface LabelledScenario {
  readonly label: string;
  readonly scenario: unknown;
  /** Marks one example of many scenarios played. The report lists their omissions itself. */
  readonly isSample?: boolean;
}
