import { refuse } from "../../../engine/refusal.js";
import { grouped } from "../../../text/words.js";
import type { PlaceOf, SourceNode } from "../source-node.js";
import type { IsColumn } from "../tables/table.js";

/** One row of a table, or one mapping of a list. */
export interface ListEntry {
  readonly place: string;
  /** The top-level key of the list that it is in, if any. */
  readonly list?: string;
  /** The raw data, with keys as they were written. Scalars are strings unless the file is JSON. */
  readonly data: unknown;
  /** Throws a Refusal if this entry is malformed. */
  source(): SourceNode;
}

const MOST_ENTRIES = 500_000;

export function checkCount(entries: number, place: () => string): void {
  if (entries <= MOST_ENTRIES) return;
  refuse(`${place()}: passes the limit of ${grouped(MOST_ENTRIES)} entries.`);
}

/** A file that is being read as a list. */
export interface ListFile {
  readonly path: string;
  readonly text: string;
  readonly placeOf: PlaceOf;
  readonly isColumn: IsColumn;
}

/** Whether the top level is one entry alone, rather than a title and a list. */
export function isOneEntry(topKeys: readonly string[], { isColumn }: ListFile): boolean {
  return topKeys.filter((key) => isColumn(key)).length >= 2;
}

export function entryOfNode(node: SourceNode, list?: string): ListEntry {
  return Object.assign(new NodeEntry(node.place, () => node), { list });
}

export class NodeEntry implements ListEntry {
  constructor(
    readonly place: string,
    private readonly node: () => SourceNode,
    private readonly check?: () => void,
  ) {}

  get data(): unknown {
    return plainData(this.node());
  }

  source(): SourceNode {
    this.check?.();
    return this.node();
  }
}

function plainData(node: SourceNode): unknown {
  if ("items" in node) return node.items.map(plainData);
  if ("text" in node) return node.text;
  return Object.fromEntries(node.entries.map(({ key, value }) => [key, plainData(value)]));
}
