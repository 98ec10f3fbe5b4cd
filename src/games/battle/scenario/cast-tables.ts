import type { TitledTable } from "../../../engine/description.js";
import type { EncounterSpec, FighterSpec, Scenario } from "./scenario.js";
import { deedsLine, traitsLine } from "./stat-line.js";

const COLUMNS = ["name", "count", "health", "armour", "does", "has"];

/** Each fighter as a stat line. */
export function castTables(scenario: Scenario): TitledTable[] {
  const { hero, party = [], armory } = scenario;
  const heroes = hero ? fighterTable("Hero", [hero]) : fighterTable("Party", party);
  const tables = [heroes, ...foeTables(scenario), armoryTable(armory)];
  return tables.filter(({ rows }) => rows.length > 0);
}

function foeTables({ enemies, encounters = [], citizens, rules }: Scenario): TitledTable[] {
  const met = rules.meet === "together" ? "together" : "one at a time";
  return [
    fighterTable(`Enemies, met ${met}`, enemies),
    ...encounters.map(encounterTable),
    fighterTable("Citizens", citizens),
  ];
}

function armoryTable(armory: Scenario["armory"]): TitledTable {
  const rows = armory.map(({ weapon, damage }) => [weapon, damage]);
  return { title: "Armory", columns: ["weapon", "damage"], rows };
}

function encounterTable(encounter: EncounterSpec, at: number): TitledTable {
  const { name, enemies, firstStrike, surprised, rest } = encounter;
  const title = name === undefined ? `Encounter ${at + 1}` : `Encounter ${at + 1}: ${name}`;
  const notes = Object.entries({ "first strike": firstStrike, surprised, "rest after it": rest });
  const remark = notes.flatMap(([what, value]) => (value ? `${what}: ${value}` : [])).join(", ");
  return fighterTable(remark ? `${title} (${remark})` : title, enemies);
}

function fighterTable(title: string, fighters: readonly FighterSpec[]): TitledTable {
  return { title, columns: COLUMNS, rows: fighters.map(rowOf) };
}

function rowOf(fighter: FighterSpec): string[] {
  const { name, count = 1, health, armor = "" } = fighter;
  return [name, ...[count, health, armor].map(String), deedsLine(fighter), traitsLine(fighter)];
}
