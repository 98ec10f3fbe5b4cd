import { type JSONVisitor, printParseErrorCode, visit } from "jsonc-parser";
import { refuse } from "../../../engine/refusal.js";
import { spaced } from "../../../text/words.js";
import type { PlaceOf, SourceEntry, SourceNode } from "../source-node.js";
import { SizeLimit } from "./size-limit.js";

type Collection = { place: string } & ({ items: SourceNode[] } | { entries: SourceEntry[] });

export const WITH_TRAILING_COMMAS = { allowTrailingComma: true };

/** Reads JSON, with comments and trailing commas. */
export function fromJson(text: string, placeOf: PlaceOf): SourceNode {
  const builder = new NodeBuilder(text, placeOf);
  visitJson(text, builder.visitor, placeOf);
  return builder.result();
}

/** Refuses the first error, in the parser's own words. A visitor's lines count from 0. */
export function visitJson(text: string, visitor: JSONVisitor, placeOf: PlaceOf): void {
  const onError: JSONVisitor["onError"] = (code, _offset, _length, line) =>
    refuse(`${placeOf(line + 1)}: is not valid JSON: ${spaced(printParseErrorCode(code))}.`);
  visit(text, { ...visitor, onError }, WITH_TRAILING_COMMAS);
}

class NodeBuilder {
  readonly visitor: JSONVisitor = {
    onObjectBegin: (_at, _length, line) =>
      this.open({ place: this.placeOf(line + 1), entries: [] }),
    onArrayBegin: (_at, _length, line) => this.open({ place: this.placeOf(line + 1), items: [] }),
    onObjectProperty: (key, _at, _length, line) =>
      (this.next = { key, place: this.placeOf(line + 1) }),
    onLiteralValue: (value, at, length, line) => this.literal(value, at, length, line),
    onObjectEnd: () => this.unclosed.pop(),
    onArrayEnd: () => this.unclosed.pop(),
  };
  private readonly size = new SizeLimit();
  private readonly top: SourceNode[] = [];
  private readonly unclosed: Collection[] = [{ place: "", items: this.top }];
  private next = { key: "", place: "" };

  constructor(
    private readonly text: string,
    private readonly placeOf: PlaceOf,
  ) {}

  result(): SourceNode {
    return this.top[0] ?? { place: this.placeOf(1), text: null };
  }

  /** A number stays as it was written, because `1.000` may not mean 1. */
  private literal(value: unknown, offset: number, length: number, line: number): void {
    const text = typeof value === "string" ? value : this.text.slice(offset, offset + length);
    this.add({ place: this.placeOf(line + 1), text: value === null ? null : text });
  }

  private open(collection: Collection): void {
    this.add(collection);
    this.unclosed.push(collection);
  }

  private add(node: SourceNode): void {
    this.size.count(1, this.unclosed.length - 1, node.place);
    const parent = this.unclosed.at(-1);
    if (parent && "items" in parent) parent.items.push(node);
    else parent?.entries.push({ ...this.next, value: node });
  }
}
