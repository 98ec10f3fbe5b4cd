import { readFileSync } from "node:fs";
import { parse } from "csv-parse/sync";

export type Row = Record<string, string>;

/** The reference figures, kept apart from the game's own data. */
export function table(name: string): Row[] {
  return parse(readFileSync(new URL(`../fixtures/tables/${name}.csv`, import.meta.url)), {
    columns: true,
  });
}

/** "Sword, short" as the game spells it: "short sword". */
export function respelled(name: string): string {
  const british = name
    .toLowerCase()
    .replace("armor", "armour")
    .replace("favor", "favour")
    .replace("splendor", "splendour")
    .replace("maximize", "maximise");
  return british.split(", ").reverse().join(" ");
}
