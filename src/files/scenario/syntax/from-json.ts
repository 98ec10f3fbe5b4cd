import { type JSONVisitor, type ParseErrorCode, printParseErrorCode, visit } from "jsonc-parser";
import { refuse } from "../../../engine/refusal.js";
import type { PlaceOf, SourceEntry, SourceNode } from "../source-node.js";
import { SizeLimit } from "./size-limit.js";

type Collection = { place: string } & ({ items: SourceNode[] } | { entries: SourceEntry[] });

const CAUSES: Readonly<Record<string, string>> = {
  CloseBraceExpected: "a } is missing",
  CloseBracketExpected: "a ] is missing",
  ColonExpected: "a colon is missing",
  CommaExpected: "a comma is missing",
  EndOfFileExpected: "more follows its end",
  InvalidCharacter: "text in quotes holds a control character",
  InvalidEscapeCharacter: "a backslash must be written twice",
  PropertyNameExpected: "a key in double quotes is missing",
  UnexpectedEndOfComment: "a comment is not closed",
  UnexpectedEndOfString: "a quote is not closed",
  ValueExpected: "a value is missing",
};

export const WITH_TRAILING_COMMAS = { allowTrailingComma: true };

/** Reads JSON, with comments and trailing commas. */
export function fromJson(text: string, placeOf: PlaceOf): SourceNode {
  const builder = new NodeBuilder(text, placeOf);
  const onLiteralValue = builder.literal.bind(builder);
  const visitor = { ...collectionsOf(builder), onLiteralValue, onError: refuseJson(placeOf) };
  visit(text, visitor, WITH_TRAILING_COMMAS);
  return builder.result();
}

/** For a visitor's `onError`, whose lines count from 0. */
export function refuseJson(placeOf: PlaceOf): NonNullable<JSONVisitor["onError"]> {
  return (code: ParseErrorCode, _offset, _length, line) => {
    const cause = CAUSES[printParseErrorCode(code)] ?? "text must be in double quotes";
    refuse(`${placeOf(line + 1)}: is not valid JSON: ${cause}.`);
  };
}

function collectionsOf(builder: NodeBuilder): JSONVisitor {
  return {
    onObjectBegin: (_offset, _length, line) => builder.openMapping(line),
    onObjectProperty: (key, _offset, _length, line) => builder.expect(key, line),
    onObjectEnd: () => builder.close(),
    onArrayBegin: (_offset, _length, line) => builder.openList(line),
    onArrayEnd: () => builder.close(),
  };
}

/** Line numbers here count from 0, as the JSON parser's do. */
class NodeBuilder {
  private readonly size = new SizeLimit();
  private readonly top: SourceNode[] = [];
  private readonly unclosed: Collection[] = [{ place: "", items: this.top }];
  private next = { key: "", place: "" };

  constructor(
    private readonly text: string,
    private readonly placeOf: PlaceOf,
  ) {}

  openMapping(line: number): void {
    this.open({ place: this.placeOf(line + 1), entries: [] });
  }

  openList(line: number): void {
    this.open({ place: this.placeOf(line + 1), items: [] });
  }

  close(): void {
    this.unclosed.pop();
  }

  expect(key: string, line: number): void {
    this.next = { key, place: this.placeOf(line + 1) };
  }

  /** A number stays as it was written, because `1.000` may not mean 1. */
  literal(value: unknown, offset: number, length: number, line: number): void {
    const text = typeof value === "string" ? value : this.text.slice(offset, offset + length);
    this.add({ place: this.placeOf(line + 1), text: value === null ? null : text });
  }

  result(): SourceNode {
    return this.top[0] ?? { place: this.placeOf(1), text: null };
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
