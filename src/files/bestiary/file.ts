import { statSync } from "node:fs";
import type { BestiaryFormat, BestiarySource } from "../../engine/bestiary-format.js";
import { refuse } from "../../engine/refusal.js";
import { onDisk } from "../disk.js";
import { readEntryList } from "../scenario/lists/entry-list.js";
import { EntryReader } from "../scenario/lists/entry-reader.js";
import { Shape } from "../scenario/shape.js";
import type { Warn } from "../scenario/source-node.js";
import { checkColumnKeys, checkColumnTitles, noColumnFor } from "./columns.js";
import { BestiaryEntry } from "./entry.js";
import { FighterReader } from "./fighter-reader.js";

/** One file of monsters. */
export class BestiaryFile {
  private readonly reader;
  private readonly fighters: FighterReader;

  constructor(
    private readonly source: BestiarySource,
    private readonly format: BestiaryFormat,
    warn: Warn,
  ) {
    this.reader = new EntryReader(format.schema, { columns: source.columns, warn });
    this.fighters = new FighterReader(format, this.reader);
  }

  read(): BestiaryEntry[] {
    const { file, columns = {} } = this.source;
    checkRegular(file);
    checkColumnKeys(columns, Shape.of(this.format.schema), file);
    const { titles, entries } = readEntryList(file, (title) => Boolean(this.reader.keyFor(title)));
    if (entries.length === 0) refuse(`${file}: has no entries.`);
    const origin = { file, missingKeys: titles ? this.missingKeys(titles) : [] };
    return entries.map((entry) => new BestiaryEntry(entry, this.fighters, origin));
  }

  private missingKeys(titles: readonly string[]): string[] {
    const { file, columns = {} } = this.source;
    checkColumnTitles(columns, titles, file);
    const isMissing = (key: string): boolean => this.reader.bestTitle(key, titles) === undefined;
    const needed = this.format.neededKeys.find(isMissing);
    if (needed) refuse(`${file}: ${noColumnFor(needed)}`);
    return this.format.usualKeys.filter(isMissing);
  }
}

/**
 * A scenario may come from anyone, so it must not be able to block the program on a pipe or device.
 */
function checkRegular(file: string): void {
  const stats = onDisk(`${file}: cannot be read`, () => statSync(file));
  if (!stats.isFile()) refuse(`${file}: a bestiary must be a regular file.`);
}
