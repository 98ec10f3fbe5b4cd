import { isRecord } from "../../../engine/record.js";
import type { SourceNode } from "../source-node.js";
import { SizeLimit } from "./size-limit.js";

type Scalar = string | number | boolean | null | undefined;

/** A program's own object, read as leniently as a file. */
export function fromObject(data: unknown, place: string): SourceNode {
  return nodeOf(data, place, new SizeLimit(), 0);
}

function nodeOf(data: unknown, place: string, size: SizeLimit, depth: number): SourceNode {
  size.count(1, depth, place);
  const inner = (value: unknown): SourceNode => nodeOf(value, place, size, depth + 1);
  if (Array.isArray(data)) return { place, items: Array.from(data, inner) };
  if (!isRecord(data)) return { place, text: (data as Scalar)?.toString() ?? null };
  const entries = Object.keys(data).map((key) => ({ key, place, value: inner(data[key]) }));
  return { place, entries };
}
