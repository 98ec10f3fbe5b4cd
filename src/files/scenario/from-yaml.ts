import { type Alias, isAlias, isMap, isSeq, type Pair, type ParsedNode, type Scalar } from "yaml";
import { refuse } from "../../engine/refusal.js";
import { Allowance, type SourceNode, type SourceEntry } from "./source-node.js";
import { YamlSyntax } from "./yaml-syntax.js";

type Node = ParsedNode | null;

/** Reads YAML, and so JSON. `placeOf` names a line. */
export function fromYaml(text: string, placeOf: (line: number) => string): SourceNode {
  const syntax = new YamlSyntax(placeOf);
  return new YamlReader((offset) => syntax.placeAt(offset)).read(syntax.parse(text), 0);
}

class YamlReader {
  private readonly allowance = new Allowance();
  private readonly anchors = new Map<string, { written: SourceNode; values: number }>();

  constructor(private readonly placeAt: (offset: number) => string) {}

  read(node: Node, depth: number): SourceNode {
    if (isAlias(node)) return this.recall(node, depth);
    const before = this.allowance.spent;
    this.allowance.spend(1, depth, this.placeOf(node));
    const written = this.convert(node, depth);
    const values = this.allowance.spent - before;
    if (node?.anchor) this.anchors.set(node.anchor, { written, values });
    return written;
  }

  private recall(alias: Alias.Parsed, depth: number): SourceNode {
    const place = this.placeOf(alias);
    const anchor = this.anchors.get(alias.source);
    if (!anchor) refuse(`${place}: the alias *${alias.source} has no finished anchor above it.`);
    this.allowance.spend(anchor.values, depth, place);
    return anchor.written;
  }

  private convert(node: Node, depth: number): SourceNode {
    const place = this.placeOf(node);
    if (isSeq(node)) return { place, items: node.items.map((item) => this.read(item, depth + 1)) };
    if (!isMap(node)) return { place, text: textOf(node as Scalar | null) };
    return { place, entries: merged(node.items.map((pair) => this.entry(pair, depth + 1))) };
  }

  private entry({ key, value }: Pair<Node, Node>, depth: number): SourceEntry {
    const name = this.read(key, depth);
    if (!("text" in name)) refuse(`${name.place}: a key must be a word.`);
    const written = value ? this.read(value, depth) : { place: name.place, text: null };
    return { key: name.text ?? "", place: name.place, value: written };
  }

  private placeOf(node: Node): string {
    return this.placeAt(node?.range[0] ?? 0);
  }
}

function textOf(scalar: Scalar | null): string | null {
  const text = (scalar?.value as string | null | undefined)?.toString() ?? null;
  return scalar?.type === "PLAIN" && (text === "~" || text === "null") ? null : text;
}

/** `<<: *soldier` lends the keys that a mapping lacks. */
function merged(entries: SourceEntry[]): SourceEntry[] {
  const own = entries.filter(({ key }) => key !== "<<");
  const lent = entries.filter(({ key }) => key === "<<").flatMap(({ value }) => lentBy(value));
  const taken = new Set(own.map(({ key }) => key));
  return [...own, ...lent.filter(({ key }) => !taken.has(key) && taken.add(key))];
}

function lentBy(source: SourceNode): readonly SourceEntry[] {
  if ("items" in source) return source.items.flatMap(lentBy);
  return "entries" in source ? source.entries : refuse(`${source.place}: << takes a mapping.`);
}
