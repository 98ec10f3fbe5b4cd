import { listed } from "../../../text/words.js";
import { Definitions } from "../language/definitions.js";
import { type Band, bands, type CastEntry, idsOf, presentIn } from "../scenario/cast.js";
import type { Scenario } from "../scenario/scenario.js";
import { deedsOf } from "./deeds.js";

type Measures<Figures extends readonly string[]> = Readonly<Record<Figures[number], string>>;

/** One fighter as the file lists it, with the names of the measures that are counted for it. */
export interface FighterLine {
  readonly entry: CastEntry;
  readonly measures: Measures<typeof FIGHTER_FIGURES>;
  /** By the name of each action, spell, trait and status. */
  readonly deeds: ReadonlyMap<string, Measures<typeof DEED_FIGURES>>;
}

/** One encounter, or all of a `count` who are each met alone. */
export interface EncounterLine extends Band {
  readonly name: string;
  readonly measures: Measures<typeof ENCOUNTER_FIGURES>;
  /** What each hero has as it starts, by the pool's name. */
  readonly stocks: ReadonlyMap<FighterLine, ReadonlyMap<string, string>>;
}

const FIGHTER_FIGURES = ["dropped", "fell", "dealt", "taken", "healed", "regained"] as const;
/** `turns` are those that it took from the other side. */
const DEED_FIGURES = ["uses", "damage", "turns"] as const;
/** `lost` is the length of a game that was lost there, in rounds. `down` counts fights in which a hero dropped. */
const ENCOUNTER_FIGURES = ["fights", "rounds", "healthAfter", "lost", "down"] as const;

/** The measure for the health left after a victory. */
export const WON = "won";
/** Health that an ability's events changed without naming an `actor`. */
export const UNCLAIMED = "unclaimed";
export const LOSSES = ["anyDown", "anyDeath", "deaths"] as const;
/** A hero's health stands in the ledger beside their pools. */
export const HEALTH = "health";
/** A longer day, or a larger party, has no ledger. */
const LEDGER = { fights: 20, heroes: 20 };

/** Names a hero's pools that outlast a fight. */
type PoolsOf = (hero: CastEntry) => readonly string[];

/** The fighters and encounters that `explain` counts, and the names of their measures. */
export class MeasureIndex {
  readonly fighters: readonly FighterLine[];
  readonly encounters: readonly EncounterLine[];
  private readonly fighterById: (FighterLine | undefined)[] = [];
  private readonly encounterById: (EncounterLine | undefined)[] = [];

  constructor(scenario: Scenario, poolsOf: PoolsOf) {
    const [cast, definitions] = [presentIn(scenario), new Definitions(scenario)];
    const foes = bands(cast.filter(({ side }) => side !== "hero"));
    this.fighters = cast.map((entry, at) => fighterLine(entry, definitions, `fighter ${at}`));
    const pools = this.ledgerFor(foes, poolsOf);
    this.encounters = foes.map((band, at) => encounterLine(band, pools, `encounter ${at}`));
    for (const line of this.fighters) index(this.fighterById, [line.entry], line);
    for (const line of this.encounters) index(this.encounterById, line.entries, line);
  }

  measures(): string[] {
    const deeds = this.fighters.flatMap((line) => [...line.deeds.values()]);
    const own = [...this.fighters, ...this.encounters].map(({ measures }) => measures);
    const figures = [...own, ...deeds].flatMap((names) => Object.values<string>(names));
    const stocks = this.encounters.flatMap((line) => [...line.stocks.values()]);
    return [WON, UNCLAIMED, ...LOSSES, ...figures, ...stocks.flatMap((one) => [...one.values()])];
  }

  fighter(id: number): FighterLine | undefined {
    return this.fighterById[id];
  }

  encounterWith(foeId: number): EncounterLine | undefined {
    return this.encounterById[foeId];
  }

  private ledgerFor(foes: readonly Band[], poolsOf: PoolsOf): Pools {
    const heroes = this.fighters.filter(({ entry }) => entry.side === "hero");
    const isDay = foes.length > 1 && foes.some(({ encounter }) => encounter);
    if (!isDay || foes.length > LEDGER.fights || heroes.length > LEDGER.heroes) return [];
    return heroes.map((hero) => [hero, [HEALTH, ...poolsOf(hero.entry)]]);
  }
}

function fighterLine(entry: CastEntry, definitions: Definitions, owner: string): FighterLine {
  const names = deedsOf(entry.fighter, definitions);
  const deeds = new Map(
    names.map((name) => [name, namesFor(DEED_FIGURES, `${owner} deed ${name}`)]),
  );
  return { entry, measures: namesFor(FIGHTER_FIGURES, owner), deeds };
}

type Pools = readonly (readonly [FighterLine, readonly string[]])[];

function encounterLine(band: Band, pools: Pools, owner: string): EncounterLine {
  const name = band.encounter?.name ?? listed(band.entries.map(({ fighter }) => fighter.name));
  const stocks = pools.map(
    ([hero, names], at) =>
      [hero, new Map(names.map((pool) => [pool, `${owner} hero ${at} ${pool}`]))] as const,
  );
  return { ...band, name, measures: namesFor(ENCOUNTER_FIGURES, owner), stocks: new Map(stocks) };
}

function namesFor<Figure extends string>(
  figures: readonly Figure[],
  owner: string,
): Record<Figure, string> {
  const names = figures.map((figure) => [figure, `${owner} ${figure}`]);
  return Object.fromEntries(names) as Record<Figure, string>;
}

function index<Line>(byId: Line[], entries: readonly CastEntry[], line: Line): void {
  for (const id of entries.flatMap(idsOf)) byId[id] = line;
}
