import type { ZodType } from "zod";
import type { DataPath } from "../../engine/format.js";
import { refuse } from "../../engine/refusal.js";
import { quoted } from "../../text/spelling.js";
import { withAddenda } from "./addenda.js";
import { bracketed, unbracketed } from "./inline.js";
import { meansNone, rewritten, scalarFor, tidied } from "./scalars.js";
import { Shape } from "./shape.js";
import { SourceMap } from "./source-map.js";
import type { SourceEntry, SourceNode, SourceText, Warn } from "./source-node.js";
import { validated } from "./validate.js";

type Mapping = Map<string, unknown>;

/** Reads and validates in one step, for a source in which no value is to be set. */
export function validatedSource<Data>(schema: ZodType<Data>, node: SourceNode, warn?: Warn): Data {
  const sourceMap = new SourceMap(node.place);
  const data = new Interpreter(sourceMap, warn).read(node, Shape.of(schema), []);
  return validated(schema, data, sourceMap);
}

/** Turns source nodes into data in the format's own spelling, and notes where each part stood. */
export class Interpreter {
  constructor(
    private readonly sourceMap: SourceMap,
    private readonly warn: Warn = () => null,
  ) {}

  /** Returns undefined for an empty value, which counts as left out. */
  read(node: SourceNode, shape: Shape, path: DataPath): unknown {
    this.sourceMap.note(path, node.place);
    if ("entries" in node) return this.readEntries(withAddenda(node.entries, shape), shape, path);
    if ("items" in node)
      return node.items.map((one, at) => this.read(one, shape.item(), [...path, at]));
    const whole = node.isInline ? bracketed(node.text ?? "", shape, node.place) : undefined;
    if (whole) return this.read(whole, shape, path);
    return this.readText(this.textOf(node, shape, node.place), shape, path, node.place);
  }

  /** A name may start with `!`, which YAML takes for a tag. */
  private textOf({ text, tag }: SourceText, shape: Shape, place: string): string {
    if (!tag || !shape.takesFreeText()) return tidied(text ?? "");
    const whole = tidied(`${tag} ${text ?? ""}`);
    this.warn(
      `${place}: ${quoted(whole)} is read as written, though ${tag} looks like a YAML tag.`,
    );
    return whole;
  }

  private readText(written: string, shape: Shape, path: DataPath, place: string): unknown {
    const text = meansNone(written, shape) ? "" : rewritten(written, shape);
    if (text === "") return shape.allows("null") ? null : undefined;
    const parts = unbracketed(text, shape, place);
    return parts ? this.read(parts, shape, path) : scalarFor(text, shape, place);
  }

  private readEntries(entries: readonly SourceEntry[], shape: Shape, path: DataPath): object {
    const data: Mapping = new Map();
    for (const entry of entries) {
      const key = keyOf(entry, shape);
      if (data.has(key)) refuse(`${entry.place}: ${key} is given twice.`);
      data.set(key, this.read(entry.value, shape.field(key), [...path, key]));
    }
    entries.forEach((entry) => this.fillNone(entry, shape, data));
    return Object.fromEntries([...data].filter(([, value]) => value !== undefined));
  }

  /** `N/A` for a monster's damage means that it does none, unless it has a weapon. */
  private fillNone(entry: SourceEntry, shape: Shape, data: Mapping): void {
    const key = keyOf(entry, shape);
    const [hint] = data.get(key) === undefined ? shape.field(key).hints("whenNone") : [];
    const text = "text" in entry.value ? tidied(entry.value.text ?? "") : "";
    if (!hint || !text || hint.unless.some((other) => data.get(other) !== undefined)) return;
    this.warn(`${entry.place}: ${key} is ${quoted(text)}, which is read as ${hint.text}.`);
    data.set(key, hint.text);
  }
}

function keyOf({ key, place, isBare }: SourceEntry, shape: Shape): string {
  const known = shape.keyFor(tidied(key));
  if (known !== undefined) return known;
  const cause = `${quoted(key)} has no value. If a comma is part of the text before it, use quotes.`;
  return refuse(`${place}: ${isBare ? cause : shape.whyUnknown(key)}`);
}
