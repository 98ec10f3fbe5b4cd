import { listed } from "../../../text/words.js";
import { type Band, bands, type CastEntry, idsOf, presentIn } from "../scenario/cast.js";
import type { Scenario } from "../scenario/scenario.js";

/** One fighter as the file lists it, with the names of the measures that are counted for it. */
export interface FighterLine {
  readonly entry: CastEntry;
  readonly measures: Readonly<Record<(typeof FIGHTER_FIGURES)[number], string>>;
  /** By the name of each action. */
  readonly uses: ReadonlyMap<string, string>;
}

/** One encounter, or all of a `count` who are each met alone. */
export interface EncounterLine {
  readonly name: string;
  readonly entries: readonly CastEntry[];
  readonly measures: Readonly<Record<(typeof ENCOUNTER_FIGURES)[number], string>>;
}

const FIGHTER_FIGURES = ["dropped", "fell", "dealt", "taken", "healed", "regained"] as const;
/** `lost` is the length of a game that was lost there, in rounds. */
const ENCOUNTER_FIGURES = ["fights", "rounds", "healthAfter", "lost"] as const;

/** The measure for the health left after a victory. */
export const WON = "won";

/** Health that an ability's events changed without naming an `actor`. */
export const UNCLAIMED = "unclaimed";

/** The fighters and encounters that `explain` counts, and the names of their measures. */
export class MeasureIndex {
  readonly fighters: readonly FighterLine[];
  readonly encounters: readonly EncounterLine[];
  private readonly fighterById = new Map<number, FighterLine>();
  private readonly encounterById = new Map<number, EncounterLine>();

  constructor(scenario: Scenario) {
    const cast = presentIn(scenario);
    this.fighters = cast.map(fighterLine);
    this.encounters = bands(cast.filter(({ side }) => side !== "hero")).map(encounterLine);
    for (const line of this.fighters) index(this.fighterById, [line.entry], line);
    for (const line of this.encounters) index(this.encounterById, line.entries, line);
  }

  measures(): string[] {
    const figures = [...this.fighters, ...this.encounters].map(({ measures }) => measures);
    const uses = this.fighters.flatMap((line) => [...line.uses.values()]);
    return [WON, UNCLAIMED, ...figures.flatMap((names) => Object.values<string>(names)), ...uses];
  }

  fighter(id: number): FighterLine | undefined {
    return this.fighterById.get(id);
  }

  encounterWith(foeId: number): EncounterLine | undefined {
    return this.encounterById.get(foeId);
  }
}

function fighterLine(entry: CastEntry, at: number): FighterLine {
  const { actions = [] } = entry.fighter;
  const uses = new Map(actions.map(({ name }) => [name, `fighter ${at} uses ${name}`]));
  return { entry, measures: namesFor(FIGHTER_FIGURES, `fighter ${at}`), uses };
}

function encounterLine({ encounter, entries }: Band, at: number): EncounterLine {
  const name = encounter?.name ?? listed(entries.map(({ fighter }) => fighter.name));
  return { name, entries, measures: namesFor(ENCOUNTER_FIGURES, `encounter ${at}`) };
}

function namesFor<Figure extends string>(
  figures: readonly Figure[],
  owner: string,
): Record<Figure, string> {
  const names = figures.map((figure) => [figure, `${owner} ${figure}`]);
  return Object.fromEntries(names) as Record<Figure, string>;
}

function index<Line>(byId: Map<number, Line>, entries: readonly CastEntry[], line: Line): void {
  for (const id of entries.flatMap(idsOf)) byId.set(id, line);
}
