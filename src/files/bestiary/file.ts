import { statSync } from "node:fs";
import type { BestiaryFormat, BestiarySource } from "../../engine/bestiary-format.js";
import { refuse } from "../../engine/refusal.js";
import { quoted } from "../../text/spelling.js";
import { onDisk } from "../disk.js";
import { validatedSource } from "../scenario/interpreter.js";
import { type EntryList, readEntryList } from "../scenario/lists/entry-list.js";
import { EntryReader } from "../scenario/lists/entry-reader.js";
import type { ListEntry } from "../scenario/lists/list-entry.js";
import { Shape } from "../scenario/shape.js";
import type { Warn } from "../scenario/source-node.js";
import { type ColumnChoices, columnOption, SKIP } from "../scenario/tables/column-choices.js";
import { cellsAt, holdsNumbers, type SourceTable } from "../scenario/tables/table.js";
import { BuiltInList } from "./built-in.js";
import { BestiaryEntry, type Gaps } from "./entry.js";
import { FighterReader } from "./fighter-reader.js";
import { proseEntries } from "./prose.js";

const FILL_IN = "Fill it in, or give the fighter that key.";

/** One file of monsters. */
export class BestiaryFile {
  private readonly reader;
  private readonly choices: ColumnChoices;
  private readonly fighters: FighterReader;
  private written: readonly ListEntry[] = [];

  constructor(
    private readonly source: BestiarySource,
    private readonly format: BestiaryFormat,
    warn: Warn,
  ) {
    this.reader = new EntryReader(format.schema, { columns: source.columns, warn });
    this.choices = this.reader.choices;
    this.fighters = new FighterReader(format, this.reader, BuiltInList.of(format));
  }

  read(): BestiaryEntry[] {
    const { file } = this.source;
    const { table, entries } = this.listIn(file);
    if (entries.length === 0) refuse(`${file}: has no entries.`);
    const gaps = table ? this.gapsIn(table) : new Map<string, string>();
    this.written = entries;
    return this.monstersAmong(entries).map(
      (entry) => new BestiaryEntry(entry, this.fighters, gaps),
    );
  }

  /** The traits or spells that the file keeps beside its monsters. It must have been read. */
  definitions(list: string): object[] {
    const schema = this.format.definitions[list];
    const entries = this.written.filter((entry) => entry.list === list);
    return schema ? entries.map((entry) => validatedSource(schema, entry.source()) as object) : [];
  }

  /** An export may have lists of other things beside its list of monsters. */
  private monstersAmong(entries: readonly ListEntry[]): ListEntry[] {
    const named = entries.filter(({ list = "" }) => /^monsters?$/i.test(list));
    const isDefinition = ({ list = "" }: ListEntry): boolean =>
      Object.hasOwn(this.format.definitions, list);
    return named.length > 0 ? named : entries.filter((entry) => !isDefinition(entry));
  }

  private listIn(file: string): EntryList {
    checkRegular(file);
    const shape = Shape.of(this.format.schema);
    this.choices.checkKeys((key) => shape.columnFor(key), shape.keys(), file);
    const isColumn = (title: string): boolean => Boolean(this.reader.keyFor(title));
    return readEntryList(file, isColumn, (text) => proseEntries(file, text, this.format));
  }

  private gapsIn(table: SourceTable): Gaps {
    const { cells: titles } = table.header;
    this.checkHeader(titles, table.path);
    const unread = titles.find((one, at) => this.isUnread(one) && holdsNumbers(cellsAt(table, at)));
    return new Map(this.format.lacks({}).map((key) => [key, this.gapOf(key, table, unread)]));
  }

  private checkHeader(titles: readonly string[], file: string): void {
    this.choices.checkTitles(titles, file);
    const key = this.format.neededKeys.find((needed) => !this.reader.bestTitle(needed, titles));
    if (key) refuse(`${file}: no column is known to give the ${key}. ${naming(key, "TITLE")}`);
  }

  /** A figure may be lacking, unless other rows have it, or an unread column may hold it. */
  private gapOf(key: string, table: SourceTable, unread?: string): string | undefined {
    const { cells: titles } = table.header;
    const title = this.reader.bestTitle(key, titles);
    const isGiven = title !== undefined && cellsAt(table, titles.indexOf(title)).length > 0;
    if (isGiven) return `has no ${key}, though other rows have. ${FILL_IN}`;
    const cause = `has no ${key}, and the numbers under ${quoted(unread ?? "")} are not read`;
    return unread && `${cause}. ${naming(key, unread)} To leave it out, write ${SKIP} for the key.`;
  }

  private isUnread(title: string): boolean {
    const isKnown = this.reader.keyFor(title) ?? this.choices.has(title);
    return title !== "" && !isKnown && !this.format.isDescriptive(title);
  }
}

function naming(key: string, title: string): string {
  return `Name its column with columns: { ${key}: ${title} }, or ${columnOption(key, title)}.`;
}

/** A scenario may come from anyone, and must not block the program on a pipe or device. */
function checkRegular(file: string): void {
  const stats = onDisk(`${file}: cannot be read`, () => statSync(file));
  if (!stats.isFile()) refuse(`${file}: a bestiary must be a regular file.`);
}
