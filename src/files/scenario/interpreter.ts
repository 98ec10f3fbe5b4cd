import { refuse } from "../../engine/refusal.js";
import { advice, quoted } from "../../text/spelling.js";
import type { Path, SourceMap } from "./source-map.js";
import { scalarFor, tidied } from "./scalars.js";
import type { Shape } from "./shape.js";
import type { Warn, SourceNode, SourceEntry } from "./source-node.js";

/** Turns what was written into data in the format's own spelling, and notes where each part stood. */
export class Interpreter {
  constructor(
    private readonly places: SourceMap,
    private readonly warn: Warn,
  ) {}

  /** An empty value is one left out, and gives undefined. */
  read(written: SourceNode, shape: Shape, path: Path): unknown {
    this.places.note(path, written.place);
    if ("entries" in written) return this.readEntries(written.entries, shape, path);
    if ("items" in written) return this.readItems(written.items, shape, path);
    const text = tidied(written.text ?? "");
    if (text === "") return shape.allows("null") ? null : undefined;
    return this.readText(text, shape, written.place);
  }

  private readText(text: string, shape: Shape, place: string): unknown {
    const doubt = shape.doubtAbout(text);
    if (doubt) this.warn(`${place}: ${quoted(text)} ${doubt}.`);
    return scalarFor(text, shape, place);
  }

  private readItems(items: readonly SourceNode[], shape: Shape, path: Path): unknown[] {
    return items.map((item, at) => this.read(item, shape.item(), [...path, at]));
  }

  private readEntries(entries: readonly SourceEntry[], shape: Shape, path: Path): object {
    const data = new Map<string, unknown>();
    for (const entry of entries) {
      const key = knownKey(entry.key, shape, entry.place);
      if (data.has(key)) refuse(`${entry.place}: ${key} is given twice.`);
      data.set(key, this.read(entry.value, shape.field(key), [...path, key]));
    }
    return Object.fromEntries([...data].filter(([, value]) => value !== undefined));
  }
}

export function knownKey(written: string, shape: Shape, place: string): string {
  const key = shape.keyFor(tidied(written));
  if (key !== undefined) return key;
  const deeper = shape.deeperPathTo(written);
  const hint = deeper ? `did you mean ${deeper}?` : advice(written, shape.keys());
  return refuse(`${place}: unknown key ${quoted(written)}; ${hint}`);
}
