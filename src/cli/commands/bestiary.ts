import { existsSync } from "node:fs";
import { findGame } from "../../api/find-game.js";
import { columnsIn, conditionsIn } from "../../api/find-draft.js";
import type { BestiaryFormat } from "../../engine/bestiary-format.js";
import { detail, heading, type Line, result } from "../../engine/narration.js";
import { refuse } from "../../engine/refusal.js";
import { Bestiary } from "../../files/bestiary/bestiary.js";
import { BuiltInList } from "../../files/bestiary/built-in.js";
import type { Entry } from "../../files/bestiary/entry.js";
import { BestiaryFile } from "../../files/bestiary/file.js";
import {
  BestiaryListing,
  entriesWhere,
  type ListedFighter,
  type UnusableEntry,
} from "../../files/bestiary/listing.js";
import { formatOf } from "../../files/scenario/format-of.js";
import { compactYaml } from "../../files/scenario/to-yaml.js";
import { jsonLine } from "../../terminal/text.js";
import { counted, grouped, listed } from "../../text/words.js";
import { warn } from "../errors.js";
import type { Flags } from "../flags.js";
import { screenFor } from "../reporter-for.js";

type Entries = readonly (ListedFighter | UnusableEntry)[];

export default async function bestiary(words: string[], flags: Flags): Promise<void> {
  const format = (await formatOf(await findGame())).bestiary ?? refuse("There are no bestiaries.");
  const files = words.slice(0, 1).filter(isFile);
  const { list, entries = list.entries() } = opened(files, format, flags);
  const [listing, name] = [new BestiaryListing(list, format), words.slice(files.length).join(" ")];
  const [only = "", other] = name || flags.json ? [name] : entries.map((entry) => entry.name);
  if (only !== "" && other === undefined) return printOne(listing.one(only), flags);
  const wanted = entriesWhere(entries, conditionsIn(flags.where), format);
  printAll(listing.all(wanted), files, format, flags);
}

function isFile(word: string): boolean {
  return /\.\w+$/.test(word) || existsSync(word);
}

function opened(
  files: readonly string[],
  format: BestiaryFormat,
  { column }: Flags,
): { list: Bestiary; entries?: Entry[] } {
  const [file] = files;
  if (file === undefined) return { list: new Bestiary([], [], BuiltInList.of(format)) };
  const entries = new BestiaryFile({ file, columns: columnsIn(column) }, format, warn).read();
  return { list: new Bestiary([entries], files), entries };
}

function printOne(fighter: ListedFighter, { json }: Flags): void {
  process.stdout.write(json ? jsonLine(fighter) : compactYaml(fighter));
}

function printAll(fighters: Entries, files: string[], format: BestiaryFormat, flags: Flags): void {
  if (flags.json) return void process.stdout.write(jsonLine({ fighters }));
  const lines = fighters.map((entry) => lineOf(entry, format));
  screenFor(flags).show([
    heading(files[0] ?? "The built-in monsters"),
    ...lines,
    ...totals(fighters),
    ...hint(fighters, files, flags),
  ]);
}

function lineOf(entry: Entries[number], format: BestiaryFormat): Line {
  if ("error" in entry) return detail(`${entry.name || "No name"}: cannot be used. ${entry.error}`);
  const without = entry.leftOut.length > 0 ? ` Without ${listed(entry.leftOut)}.` : "";
  return detail(`${entry.name}: ${format.summary(entry)}.${without}`);
}

function totals(entries: Entries): Line[] {
  const usable = entries.filter((entry) => "leftOut" in entry);
  const whole = usable.filter(({ leftOut }) => leftOut.length === 0).length;
  const played = `Played whole: ${grouped(whole)}. In part: ${grouped(usable.length - whole)}.`;
  const unusable = `Cannot be used: ${grouped(entries.length - usable.length)}.`;
  return [heading(counted(entries.length, "entry", "entries")), result(`${played} ${unusable}`)];
}

function hint(entries: Entries, files: string[], { column = [] }: Flags): Line[] {
  const first = entries.find((entry) => "leftOut" in entry);
  if (!first) return [];
  const command = ["bestiary", ...files, first.name, ...column.flatMap((one) => ["--column", one])];
  return [result("To see one as it is played:", { command })];
}
