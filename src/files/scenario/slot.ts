import { isRecord } from "../../engine/record.js";
import { refuse } from "../../engine/refusal.js";
import { normalizeName } from "../../text/words.js";
import { advice, quoted } from "../../text/spelling.js";
import { knownKey } from "./interpreter.js";
import type { Path } from "./source-map.js";
import type { Shape } from "./shape.js";

type Holder = Record<PropertyKey, unknown>;

/** One place in a scenario's data, which the format allows whether or not it is filled. */
export class Slot {
  constructor(
    private readonly holder: Holder,
    readonly path: Path,
    readonly shape: Shape,
  ) {}

  static root(holder: { data: unknown }, shape: Shape): Slot {
    return new Slot(holder, [], shape);
  }

  private get key(): PropertyKey {
    return this.path.at(-1) ?? "data";
  }

  /** Undefined empties it. */
  put(value: unknown): void {
    if (value === undefined) delete this.holder[this.key];
    else this.holder[this.key] = value;
  }

  /** The slot at the end of a dotted path. `place` is what a mistake is blamed on. */
  find(steps: readonly string[], place: string): Slot {
    const [step, ...rest] = steps;
    if (step === undefined) return this;
    if (this.isList()) return this.findEntry(steps, place);
    if (!this.shape.allows("object")) refuse(`${place}: ${String(this.key)} has no ${step} in it.`);
    return this.field(knownKey(step, this.shape, place)).find(rest, place);
  }

  private isList(): boolean {
    const value = this.holder[this.key];
    return (
      Array.isArray(value) ||
      (!isRecord(value) && !this.shape.allows("object") && this.shape.allows("array"))
    );
  }

  private field(key: string): Slot {
    if (!isRecord(this.holder[this.key])) this.put({});
    return new Slot(this.holder[this.key] as Holder, [...this.path, key], this.shape.field(key));
  }

  private findEntry(steps: readonly string[], place: string): Slot {
    const names = this.entryNames();
    const length = stepsInName(steps, names);
    const at = onlyEntry(steps.slice(0, length).join("."), names, `${place}: ${String(this.key)}`);
    const entry = new Slot(this.holder[this.key] as Holder, [...this.path, at], this.shape.item());
    return entry.find(steps.slice(length), place);
  }

  private entryNames(): string[] {
    const value = this.holder[this.key];
    const key = this.shape.item().nameKey() ?? "name";
    const nameOf = (entry: unknown): unknown => (isRecord(entry) ? entry[key] : entry);
    const names = Array.isArray(value) ? value.map(nameOf) : [];
    return names.map((name) => (typeof name === "string" ? name : ""));
  }
}

/** A name may hold dots of its own, so the longest one that fits is taken. */
function stepsInName(steps: readonly string[], names: readonly string[]): number {
  const known = new Set(names.map(normalizeName));
  const last = steps.findLastIndex((_, at) =>
    known.has(normalizeName(steps.slice(0, at + 1).join("."))),
  );
  return Math.max(1, last + 1);
}

function onlyEntry(name: string, names: readonly string[], list: string): number {
  const found = names.flatMap((other, at) =>
    normalizeName(other) === normalizeName(name) ? [at] : [],
  );
  if (found.length > 1) refuse(`${list} has ${found.length} entries called ${quoted(name)}.`);
  return found[0] ?? refuse(`${list} has no entry called ${quoted(name)}; ${advice(name, names)}`);
}
