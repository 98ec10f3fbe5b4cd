import { type JSONVisitor, parse } from "jsonc-parser";
import type { PlaceOf } from "../source-node.js";
import { checkDepth } from "../syntax/size-limit.js";
import { fromJson, visitJson, WITH_TRAILING_COMMAS } from "../syntax/from-json.js";
import { checkCount, isOneEntry, type ListEntry, type ListFile } from "./list-entry.js";
import { ifPossible } from "../../attempt.js";

/** Where one mapping stands in the text. `line` counts from 0. */
interface Span {
  readonly start: number;
  readonly line: number;
  readonly list?: string;
  end: number;
}

/**
 * Finds the mappings of a JSON list, which may be under a key such as `results`. Source nodes need
 * far more memory than the text, so each entry builds them lazily.
 */
export function jsonEntries(file: ListFile): ListEntry[] {
  const { text, placeOf } = file;
  const finder = new SpanFinder(placeOf);
  visitJson(text, finder.visitor, placeOf);
  const whole = { start: 0, end: text.length, line: 0 };
  const spans = isOneEntry(finder.topKeys, file) ? [whole] : finder.spans;
  return spans.map((span) => entryAt(span, file));
}

function entryAt({ start, end, line, list }: Span, file: ListFile): ListEntry {
  const text = file.text.slice(start, end);
  const placeOf: PlaceOf = (own) => file.placeOf(line + own);
  // The built-in parser is much the faster, but takes no comments.
  const data: unknown =
    ifPossible((): unknown => JSON.parse(text)) ?? parse(text, [], WITH_TRAILING_COMMAS);
  return { place: placeOf(1), list, data, source: () => fromJson(text, placeOf) };
}

class SpanFinder {
  readonly spans: Span[] = [];
  readonly topKeys: string[] = [];
  readonly visitor: JSONVisitor = {
    onObjectBegin: (offset, _length, line) => this.open("{", offset, line),
    onArrayBegin: (offset, _length, line) => this.open("[", offset, line),
    onObjectProperty: (key) => this.see(key),
    onObjectEnd: (offset) => this.close(offset),
    onArrayEnd: (offset) => this.close(offset),
  };
  private brackets = "";

  constructor(private readonly placeOf: PlaceOf) {}

  private open(bracket: string, start: number, line: number): void {
    checkDepth(this.brackets.length, () => this.placeOf(line + 1));
    this.brackets += bracket;
    if (this.isAtEntry()) this.spans.push({ start, line, end: start, list: this.topKeys.at(-1) });
    checkCount(this.spans.length, () => this.placeOf(line + 1));
  }

  private see(key: string): void {
    if (this.brackets === "{") this.topKeys.push(key);
  }

  private close(offset: number): void {
    const span = this.isAtEntry() ? this.spans.at(-1) : undefined;
    if (span) span.end = offset + 1;
    this.brackets = this.brackets.slice(0, -1);
  }

  private isAtEntry(): boolean {
    return this.brackets === "[{" || this.brackets === "{[{";
  }
}
