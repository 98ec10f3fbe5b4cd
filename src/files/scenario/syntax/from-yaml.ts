import { type Alias, isAlias, isMap, isScalar, isSeq, type Pair, type ParsedNode } from "yaml";
import { refuse } from "../../../engine/refusal.js";
import { quoted } from "../../../text/spelling.js";
import type { PlaceOf, SourceEntry, SourceNode, SourceText } from "../source-node.js";
import { SizeLimit } from "./size-limit.js";
import { YamlSyntax } from "./yaml-syntax.js";

type Node = ParsedNode | null;
type NodePair = Pair<Node, Node>;

export function fromYaml(text: string, placeOf: PlaceOf, mostValues?: number): SourceNode {
  const syntax = new YamlSyntax(placeOf);
  return new YamlReader(syntax, new SizeLimit(mostValues)).read(syntax.parse(text), 0);
}

class YamlReader {
  /** By name, with the number of values that each stands for. */
  private readonly anchors = new Map<string, { node: SourceNode; values: number }>();

  constructor(
    private readonly syntax: YamlSyntax,
    private readonly size: SizeLimit,
  ) {}

  read(parsed: Node, depth: number): SourceNode {
    if (isAlias(parsed)) return this.recall(parsed, depth);
    const before = this.size.values;
    this.size.count(1, depth, this.placeOf(parsed));
    const node = this.convert(parsed, depth);
    const values = this.size.values - before;
    if (parsed?.anchor) this.anchors.set(parsed.anchor, { node, values });
    return node;
  }

  private recall(alias: Alias.Parsed, depth: number): SourceNode {
    const place = this.placeOf(alias);
    const anchor = this.anchors.get(alias.source);
    if (!anchor) refuse(`${place}: the alias *${alias.source} has no finished anchor above it.`);
    this.size.count(anchor.values, depth, place);
    return anchor.node;
  }

  private convert(node: Node, depth: number): SourceNode {
    const place = this.placeOf(node);
    if (isSeq(node)) return { place, items: node.items.map((item) => this.read(item, depth + 1)) };
    if (!isMap(node)) return { place, ...textOf(node) };
    if (node.flow) node.items.forEach((pair, at) => this.checkComma(node.items[at - 1], pair));
    return { place, entries: merged(node.items.map((pair) => this.entry(pair, depth + 1))) };
  }

  /** Inside braces a comma ends a value, so `1,200` is 1 and then a key with no value. */
  private checkComma(before: NodePair | undefined, { key, value }: NodePair): void {
    const [start, rest] = [plainText(before?.value), plainText(key)];
    const isJoined = key?.range[0] === (before?.value?.range[1] ?? 0) + 1;
    if (value || !isJoined || !/\d$/.test(start) || !/^\d/.test(rest)) return;
    const cause = `inside { }, a comma splits ${quoted(`${start},${rest}`)}`;
    refuse(`${this.placeOf(key)}: ${cause}. Write it without the comma, or in quotes.`);
  }

  private entry({ key, value }: NodePair, depth: number): SourceEntry {
    const name = this.read(key, depth);
    if (!("text" in name)) refuse(`${name.place}: a key must be a word.`);
    const node = value ? this.read(value, depth) : { place: name.place, text: null };
    return { key: name.text ?? "", place: name.place, value: node, isBare: !value };
  }

  private placeOf(node: Node): string {
    return this.syntax.placeAt(node?.range[0] ?? 0);
  }
}

/** Standard tags such as `!!str` are ignored, because the format decides the types. */
function textOf(node: Node): SourceText {
  if (!isScalar(node)) return { text: null };
  const { source, type, tag } = node;
  if (type !== "PLAIN") return { text: source };
  return {
    text: /^(~|null)$/.test(source) ? null : source,
    tag: /^!./.test(tag ?? "") ? tag : undefined,
  };
}

function plainText(node?: Node): string {
  return isScalar(node) && node.type === "PLAIN" ? node.source : "";
}

/** `<<: *soldier` adds the keys that a mapping lacks. */
function merged(entries: SourceEntry[]): SourceEntry[] {
  const own = entries.filter(({ key }) => key !== "<<");
  const added = entries.filter(({ key }) => key === "<<").flatMap(({ value }) => entriesOf(value));
  const taken = new Set(own.map(({ key }) => key));
  return [...own, ...added.filter(({ key }) => !taken.has(key) && taken.add(key))];
}

function entriesOf(source: SourceNode): readonly SourceEntry[] {
  if ("items" in source) return source.items.flatMap(entriesOf);
  return "entries" in source ? source.entries : refuse(`${source.place}: << takes a mapping.`);
}
