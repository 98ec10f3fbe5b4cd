import type { TitledTable } from "../../../engine/description.js";
import { Definitions } from "../language/definitions.js";
import type { EncounterSpec, FighterSpec, Scenario } from "./scenario.js";
import { StatLine } from "./stat-line.js";
import { bracketed, joined } from "./stat-words.js";

type Group = readonly [title: string, fighters: readonly FighterSpec[]];

const COLUMNS = ["name", "count", "health", "armour", "does", "has"];

/** Each fighter as a stat line. */
export function castTables(scenario: Scenario): TitledTable[] {
  const definitions = new Definitions(scenario);
  const tables = groupsOf(scenario).map(([title, fighters]) => {
    return { title, columns: COLUMNS, rows: fighters.map((one) => rowOf(one, definitions)) };
  });
  const weapons = scenario.armory.map(({ weapon, damage }) => [weapon, damage]);
  const armory = { title: "Armory", columns: ["weapon", "damage"], rows: weapons };
  return [...tables, armory].filter(({ rows }) => rows.length > 0);
}

function groupsOf(scenario: Scenario): Group[] {
  const { hero, party = [], enemies, encounters = [], citizens, rules } = scenario;
  const met = rules.meet === "together" ? "together" : "one at a time";
  const foes: Group[] = [[`Enemies, met ${met}`, enemies], ...encounters.map(encounterGroup)];
  return [hero ? ["Hero", [hero]] : ["Party", party], ...foes, ["Citizens", citizens]];
}

function encounterGroup(encounter: EncounterSpec, at: number): Group {
  const { name, enemies, firstStrike, surprised, rest } = encounter;
  const title = name === undefined ? `Encounter ${at + 1}` : `Encounter ${at + 1}: ${name}`;
  const notes = Object.entries({ "first strike": firstStrike, surprised, "rest after it": rest });
  return [
    bracketed(title, joined(notes.map(([what, value]) => value && `${what}: ${value}`))),
    enemies,
  ];
}

function rowOf(fighter: FighterSpec, definitions: Definitions): string[] {
  const { name, count = 1, health, armor = "" } = fighter;
  const line = new StatLine(fighter, definitions);
  return [name, ...[count, health, armor].map(String), line.deeds(), line.traits()];
}
