import type * as z from "zod";
import type { ColumnTitles } from "../../../engine/bestiary-format.js";
import { cached } from "../../../engine/cached.js";
import { refuse } from "../../../engine/refusal.js";
import { validatedSource } from "../interpreter.js";
import { isNoneMark, tidied } from "../scalars.js";
import { Shape } from "../shape.js";
import type { SourceEntry, SourceNode, Warn } from "../source-node.js";
import { ColumnChoices, SKIP } from "../tables/column-choices.js";

export interface EntryOptions {
  readonly columns?: ColumnTitles;
  readonly warn?: Warn;
}

export interface ReadEntry<Data> {
  readonly data: Data;
  /** The keys, as written, that hold something and were not read. */
  readonly ignored: readonly string[];
}

/** Reads the entries of a list that may have unknown keys, because it was made for other uses. */
export class EntryReader<Data> {
  private readonly shape: Shape;
  readonly choices: ColumnChoices;
  private readonly knownKeys = new Map<string, string | undefined>();

  constructor(
    private readonly schema: z.ZodType<Data>,
    private readonly options: EntryOptions = {},
  ) {
    this.shape = Shape.of(schema);
    this.choices = new ColumnChoices(options.columns);
  }

  /** The schema's key for a title, if it has one. */
  keyFor(title: string): string | undefined {
    return cached(this.knownKeys, title, () =>
      this.shape.columnFor(this.choices.meaningOf(tidied(title))),
    );
  }

  /** Of these titles, the one that is read for a key. */
  bestTitle(key: string, titles: readonly string[]): string | undefined {
    const fitting = titles.filter((title) => this.keyFor(title) === key);
    return fitting.sort((a, b) => this.rankOf(a) - this.rankOf(b))[0];
  }

  isSkipped(title: string): boolean {
    return this.choices.meaningOf(title) === SKIP;
  }

  validated(node: SourceNode): ReadEntry<Data> {
    if (!("entries" in node)) refuse(`${node.place}: an entry must be keys with values.`);
    const taken = this.bestEntries(node.entries);
    const entries = [...taken].map(([key, entry]) => ({ ...entry, key }));
    const data = validatedSource(this.schema, { place: node.place, entries }, this.options.warn);
    const read = new Set(taken.values());
    const unread = node.entries.filter((entry) => !read.has(entry) && isFilled(entry));
    return { data, ignored: unread.map(({ key }) => key) };
  }

  /** Picks the best entry for each key, in the order in which the keys were written. */
  private bestEntries(all: readonly SourceEntry[]): Map<string, SourceEntry> {
    const best = new Map<string, SourceEntry>();
    for (const entry of all) {
      // A bare key may be the rest of a value that a comma split. It stays, to be refused.
      const key = this.keyFor(entry.key) ?? (entry.isBare ? entry.key : undefined);
      const rival = best.get(key ?? "");
      if (key && (!rival || this.rankOf(entry.key) < this.rankOf(rival.key))) best.set(key, entry);
    }
    return best;
  }

  private rankOf(title: string): number {
    return this.choices.has(title) ? -Infinity : this.shape.rankOf(title);
  }
}

function isFilled({ value }: SourceEntry): boolean {
  if ("text" in value) return Boolean(value.text) && !isNoneMark(value.text ?? "");
  return ("items" in value ? value.items : value.entries).length > 0;
}
