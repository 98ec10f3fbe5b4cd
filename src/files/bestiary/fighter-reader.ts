import type { BestiaryFighter, BestiaryFormat, Glossary } from "../../engine/bestiary-format.js";
import { isRecord } from "../../engine/record.js";
import { refuse } from "../../engine/refusal.js";
import { unlessRefused } from "../attempt.js";
import type { EntryReader } from "../scenario/lists/entry-reader.js";
import type { ListEntry } from "../scenario/lists/list-entry.js";
import { isNoneMark, tidied } from "../scenario/scalars.js";
import { SourceMap } from "../scenario/source-map.js";
import type { SourceEntry, SourceNode } from "../scenario/source-node.js";
import { validated } from "../scenario/validate.js";

const UNTITLED = "a column with no title";
const SAYS_NO = /^(no|none|false|0|null)$/i;

/** One key or cell as the format writes it. */
interface Field extends SourceEntry {
  readonly isPartial?: boolean;
}

/** Turns one row or list entry into a valid fighter, or refuses it with its place. */
export class FighterReader {
  constructor(
    private readonly format: BestiaryFormat,
    private readonly reader: EntryReader<BestiaryFighter>,
    private readonly known: Glossary,
  ) {}

  /** A large file is searched by name, and few of its entries are read in full. */
  nameOf({ data }: ListEntry): string {
    if (!isRecord(data)) return "";
    const title = this.reader.bestTitle("name", Object.keys(data));
    const name = title === undefined ? "" : data[title];
    return typeof name === "string" || typeof name === "number" ? tidied(String(name)) : "";
  }

  read(entry: ListEntry): BestiaryFighter {
    return this.converted(entry) ?? this.interpreted(entry.source());
  }

  private converted({ data, place }: ListEntry): BestiaryFighter | undefined {
    const fighter = placed(place, () => this.format.converted(this.retitled(data), this.known));
    if (!fighter) return undefined;
    // Through JSON, which drops the keys that were left undefined.
    return validated(this.format.schema, JSON.parse(JSON.stringify(fighter)), new SourceMap(place));
  }

  /** A column that the user has named goes by its key. */
  private retitled(data: unknown): unknown {
    if (!isRecord(data)) return data;
    const keyOf = (title: string): string =>
      this.reader.choices.has(title) ? (this.reader.keyFor(title) ?? "notes") : title;
    return Object.fromEntries(Object.entries(data).map(([title, value]) => [keyOf(title), value]));
  }

  private interpreted(node: SourceNode): BestiaryFighter {
    if (!("entries" in node)) refuse(`${node.place}: an entry must be keys with values.`);
    const entries = node.entries.flatMap((entry) => this.fieldOf(entry));
    const { data, ignored } = this.reader.validated({ place: node.place, entries });
    const partial = entries.filter(({ isPartial }) => isPartial).map(({ key }) => key);
    const titles = [...partial, ...ignored].map((key) => tidied(key).slice(0, 100) || UNTITLED);
    return { ...data, leftOut: [...new Set([...(data.leftOut ?? []), ...titles])] };
  }

  /** Drops an unknown key that is only a description, or that says the monster lacks something. */
  private fieldOf(entry: SourceEntry): Field[] {
    const key = this.reader.keyFor(entry.key);
    const written = "text" in entry.value ? tidied(entry.value.text ?? "") : "";
    if (key === undefined) return this.isIdle(entry.key, written) ? [] : [entry];
    if (written === "" || isNoneMark(written)) return [entry];
    const { text, isPartial } = this.format.readCell(key, written, entry.key);
    return [{ ...entry, value: { ...entry.value, text }, isPartial }];
  }

  private isIdle(title: string, text: string): boolean {
    return this.format.isDescriptive(title) || this.reader.isSkipped(title) || SAYS_NO.test(text);
  }
}

/** Adds the place to a Refusal, because a converter does not know where its input came from. */
export function placed<Result>(place: string, work: () => Result): Result {
  return unlessRefused(work, (why) => refuse(why.startsWith(place) ? why : `${place}: ${why}.`));
}
