import type { TitledTable } from "../../../engine/description.js";
import { isRecord } from "../../../engine/record.js";
import type { EncounterSpec, FighterSpec, Scenario } from "./scenario.js";

const COLUMNS = ["name", "count", "health", "armor", "attack", "weapon", "damage"] as const;

/** Every key of every fighter, so that a page needs no file beside it. */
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

function encounterTable({ name, enemies, ...others }: EncounterSpec, at: number): TitledTable {
  const title = name === undefined ? `Encounter ${at + 1}` : `Encounter ${at + 1}: ${name}`;
  const notes = inWords(others);
  return fighterTable(notes ? `${title} (${notes})` : title, enemies);
}

function fighterTable(title: string, fighters: readonly FighterSpec[]): TitledTable {
  return { title, columns: [...COLUMNS, "other keys"], rows: fighters.map(rowOf) };
}

function rowOf(fighter: FighterSpec): string[] {
  const cells = COLUMNS.map((key) => String(fighter[key] ?? (key === "count" ? 1 : "")));
  const others = Object.entries(fighter).filter(([key]) => !COLUMNS.some((known) => known === key));
  return [...cells, inWords(Object.fromEntries(others))];
}

/** Formats the keys like the inside of a YAML flow mapping. */
function inWords(keys: object): string {
  const pairs = Object.entries(keys).map(([key, value]) => `${key}: ${valueInWords(value)}`);
  return pairs.join(", ");
}

function valueInWords(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(valueInWords).join(", ")}]`;
  return isRecord(value) ? `{${inWords(value)}}` : String(value);
}
