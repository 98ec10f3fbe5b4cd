import { Dice } from "../../../engine/dice/dice.js";
import type { DataPath } from "../../../engine/format.js";
import { groupedBy } from "../../../engine/grouped-by.js";
import { total } from "../../../engine/total.js";
import type { Faction } from "../domain/events.js";
import type { AsWritten, EncounterSpec, FighterSpec, Scenario } from "./scenario.js";

/** One fighter as the file lists them. With a `count`, it stands for several. */
export interface CastEntry {
  readonly fighter: FighterSpec;
  readonly side: Faction;
  /** Where `dice` decide it in each game, the most that there can be. */
  readonly count: number;
  readonly dice?: Dice;
  readonly path: DataPath;
  /** Undefined for fighters who are met alone. */
  readonly encounter?: EncounterSpec;
  /** The first of this entry's `count` consecutive ids. */
  readonly firstId: number;
}

type Listed = Omit<CastEntry, "firstId">;

/** Everyone, in listed order: the party, enemies, encounters and citizens. Ids count from 1. */
export function castOf(scenario: AsWritten): CastEntry[] {
  let nextId = 1;
  return [...heroesOf(scenario), ...foesOf(scenario)].map((entry) => {
    const firstId = nextId;
    nextId += entry.count;
    return { ...entry, firstId };
  });
}

/** The cast without the entries whose count is 0. */
export function presentIn(scenario: Scenario): CastEntry[] {
  return castOf(scenario).filter(({ count }) => count > 0);
}

export function headCount(entries: readonly { readonly count: number }[]): number {
  return total(entries, ({ count }) => count);
}

export function idsOf({ firstId, count }: CastEntry): number[] {
  return Array.from({ length: count }, (_, at) => firstId + at);
}

/** The entries of one encounter, or one entry of those who are met alone. */
export interface Band {
  readonly encounter?: EncounterSpec;
  readonly entries: readonly CastEntry[];
}

export function bands(foes: readonly CastEntry[]): Band[] {
  const places = groupedBy(foes, ({ encounter, path }) =>
    String(encounter ? path.slice(0, -1) : path),
  );
  return [...places.values()].map((entries) => ({ encounter: entries[0].encounter, entries }));
}

/** Those who fight side by side: the heroes, and each encounter. */
export function teamsIn(cast: readonly CastEntry[]): (readonly CastEntry[])[] {
  const encounters = bands(cast).filter(({ encounter }) => encounter);
  return [cast.filter(({ side }) => side === "hero"), ...encounters.map(({ entries }) => entries)];
}

function heroesOf({ hero, party = [] }: AsWritten): Listed[] {
  if (hero) return [{ fighter: hero, side: "hero", count: 1, path: ["hero"] }];
  return entriesIn(party, "hero", ["party"]);
}

function foesOf({ enemies, encounters = [], citizens, rules }: AsWritten): Listed[] {
  const areTogether = rules.meet === "together";
  return [
    ...(areTogether ? groupOf({ enemies }, []) : entriesIn(enemies, "enemy", ["enemies"])),
    ...encounters.flatMap((encounter, at) => groupOf(encounter, ["encounters", at])),
    ...entriesIn(citizens, "citizen", ["citizens"]),
  ];
}

function groupOf(encounter: EncounterSpec, path: DataPath): Listed[] {
  const entries = entriesIn(encounter.enemies, "enemy", [...path, "enemies"]);
  return entries.map((entry) => ({ ...entry, encounter }));
}

function entriesIn(fighters: readonly FighterSpec[], side: Faction, list: DataPath): Listed[] {
  return fighters.map((fighter, at) => {
    const [{ count = 1 }, path] = [fighter, [...list, at]];
    if (typeof count === "number") return { fighter, side, count, path };
    const dice = Dice.parse(count);
    return { fighter, side, count: dice.highest(), dice, path };
  });
}
