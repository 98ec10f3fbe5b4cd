import { isRecord } from "../../engine/record.js";
import { refuse } from "../../engine/refusal.js";
import { grouped } from "../../text/words.js";

/** A value as its author wrote it, in any format, with the place to name when it is wrong. */
export type SourceNode = { readonly place: string } & (
  | SourceText
  | { readonly items: readonly SourceNode[] }
  | { readonly entries: readonly SourceEntry[] }
);

export interface SourceText {
  readonly text: string | null;
  /** A table's cell or an option's value, where a list or a mapping is written in YAML's brackets. */
  readonly isInline?: boolean;
  /** A YAML tag that stood before it, such as `!dice`. */
  readonly tag?: string;
}

export interface SourceEntry {
  readonly key: string;
  readonly place: string;
  readonly value: SourceNode;
  /** Written with no colon, inside braces: perhaps the rest of a value that has a comma. */
  readonly isBare?: boolean;
}

/** Names a line of a file. */
export type PlaceOf = (line: number) => string;

export function linesOf(path: string): PlaceOf {
  return (line) => `${path}, line ${line}`;
}

/** Receives what is allowed, but is probably not what was meant. */
export type Warn = (message: string) => void;

const MOST = { depth: 32, values: 300_000 };

export function checkDepth(depth: number, place: () => string): void {
  if (depth > MOST.depth) refuse(`${place()}: is nested past the limit of ${MOST.depth} levels.`);
}

/** Keeps a document, with its aliases written out, within what can be read at once. */
export class Allowance {
  spent = 0;

  spend(values: number, depth: number, place: string): void {
    this.spent += values;
    checkDepth(depth, () => place);
    if (this.spent <= MOST.values) return;
    refuse(`${place}: passes the limit of ${grouped(MOST.values)} values, aliases written out.`);
  }
}

/** A program's own object, read as leniently as a file. */
export function fromObject(data: unknown, place: string): SourceNode {
  return new ObjectReader(place).read(data, 0);
}

class ObjectReader {
  private readonly allowance = new Allowance();

  constructor(private readonly place: string) {}

  read(data: unknown, depth: number): SourceNode {
    const { place } = this;
    this.allowance.spend(1, depth, place);
    const inner = (value: unknown): SourceNode => this.read(value, depth + 1);
    if (Array.isArray(data)) return { place, items: Array.from(data, inner) };
    if (!isRecord(data)) return { place, text: (data as string | undefined)?.toString() ?? null };
    const entries = Object.keys(data).map((key) => ({ key, place, value: inner(data[key]) }));
    return { place, entries };
  }
}
