import { isRecord } from "../../../engine/record.js";
import type { SourceNode } from "../source-node.js";
import { SizeLimit } from "./size-limit.js";

/** A program's own object, read as leniently as a file. */
export function fromObject(data: unknown, place: string): SourceNode {
  return new ObjectReader(place).read(data, 0);
}

class ObjectReader {
  private readonly size = new SizeLimit();

  constructor(private readonly place: string) {}

  read(data: unknown, depth: number): SourceNode {
    const { place } = this;
    this.size.count(1, depth, place);
    const inner = (value: unknown): SourceNode => this.read(value, depth + 1);
    if (Array.isArray(data)) return { place, items: Array.from(data, inner) };
    if (!isRecord(data)) return { place, text: textOf(data) };
    const entries = Object.keys(data).map((key) => ({ key, place, value: inner(data[key]) }));
    return { place, entries };
  }
}

function textOf(scalar: unknown): string | null {
  if (typeof scalar === "string") return scalar;
  const isPlain =
    typeof scalar === "number" || typeof scalar === "boolean" || typeof scalar === "bigint";
  return isPlain || typeof scalar === "function" || typeof scalar === "symbol"
    ? scalar.toString()
    : null;
}
