import { findGame } from "../../api/find-game.js";
import { assignment } from "../../api/values.js";
import type { BestiaryFormat } from "../../engine/bestiary-format.js";
import { detail, heading, type Line, result } from "../../engine/narration.js";
import { refuse } from "../../engine/refusal.js";
import { Bestiary } from "../../files/bestiary/bestiary.js";
import type { BestiaryEntry } from "../../files/bestiary/entry.js";
import { BestiaryFile } from "../../files/bestiary/file.js";
import { formatOf } from "../../files/scenario/format-of.js";
import { compactYaml } from "../../files/scenario/to-yaml.js";
import { jsonLine } from "../../terminal/text.js";
import { counted, grouped, listed } from "../../text/words.js";
import { warn } from "../errors.js";
import type { Flags } from "../flags.js";
import { screenFor } from "../reporter-for.js";

export default async function bestiary(
  [file = "", ...name]: string[],
  flags: Flags,
): Promise<void> {
  const format = (await formatOf(await findGame())).bestiary ?? refuse("There are no bestiaries.");
  const entries = new BestiaryFile({ file, columns: columnsIn(flags) }, format, warn).read();
  if (name.length > 0) printOne(new Bestiary([entries], file), name.join(" "), flags);
  else if (flags.json) process.stdout.write(jsonLine({ fighters: entries.map(documentOf) }));
  else screenFor(flags).show([...listOf(file, entries, format), ...hint(file, entries, flags)]);
}

function columnsIn({ column = [] }: Flags): Record<string, string> {
  return Object.fromEntries(column.map((text) => assignment(text, "--column", "health=TITLE")));
}

function printOne(bestiary: Bestiary, name: string, { json }: Flags): void {
  const entry = bestiary.find(name) ?? refuse(`bestiary: ${bestiary.whyNot(name)}`);
  const error = entry.error();
  if (error) refuse(error);
  process.stdout.write((json ? jsonLine : compactYaml)(documentOf(entry)));
}

function documentOf(entry: BestiaryEntry): object {
  const fighter = entry.fighter();
  if (!fighter) return { name: entry.name, error: entry.error() };
  const { leftOut = [], ...played } = fighter;
  return { ...played, leftOut };
}

function listOf(file: string, entries: readonly BestiaryEntry[], format: BestiaryFormat): Line[] {
  const lines = entries.map((entry) => lineOf(entry, format));
  const size = heading(counted(entries.length, "entry", "entries"));
  return [heading(file), ...lines, size, result(totalsOf(entries))];
}

function totalsOf(entries: readonly BestiaryEntry[]): string {
  const valid = entries.flatMap((entry) => entry.fighter() ?? []);
  const whole = valid.filter(({ leftOut = [] }) => leftOut.length === 0).length;
  const played = `Played whole: ${grouped(whole)}. In part: ${grouped(valid.length - whole)}.`;
  return `${played} Cannot be used: ${grouped(entries.length - valid.length)}.`;
}

function lineOf(entry: BestiaryEntry, format: BestiaryFormat): Line {
  const fighter = entry.fighter();
  if (!fighter) return detail(`${entry.name || "No name"}: cannot be used. ${entry.error()}`);
  const without = fighter.leftOut?.length ? ` Without ${listed(fighter.leftOut)}.` : "";
  return detail(`${fighter.name}: ${format.summary(fighter)}.${without}`);
}

function hint(file: string, entries: readonly BestiaryEntry[], { column = [] }: Flags): Line[] {
  const first = entries.find((entry) => entry.fighter());
  const command = [
    "bestiary",
    file,
    first?.name ?? "",
    ...column.flatMap((one) => ["--column", one]),
  ];
  return first ? [result("To see one as it is played:", { command })] : [];
}
