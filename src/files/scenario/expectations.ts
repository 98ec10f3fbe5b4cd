import { refuse } from "../../engine/refusal.js";
import { normalizeKey } from "../../text/spelling.js";
import { tidied } from "./scalars.js";
import type { Shape } from "./shape.js";
import type { SourceEntry, SourceNode } from "./source-node.js";

/** One line of a file's `expect`, with the range as it was written. */
export interface WrittenExpectation {
  readonly name: string;
  readonly range: string;
  readonly place: string;
}

interface Parts {
  readonly scenario: SourceNode;
  readonly expectations: readonly WrittenExpectation[];
}

export const EXPECT = "expect";
export const SCHEMA_LINK = "$schema";
const EXAMPLE = "{ victory: 75..85% }";

/** `expect` is for the lab and `$schema` for an editor, so no game's schema sees them. */
export function splitExpectations(node: SourceNode, shape: Shape): Parts {
  if (!("entries" in node)) return { scenario: node, expectations: [] };
  const isExpect = ({ key }: SourceEntry): boolean =>
    normalizeKey(key) === EXPECT && !shape.keys().includes(EXPECT);
  const entries = node.entries.filter((entry) => !isExpect(entry) && entry.key !== SCHEMA_LINK);
  const expectations = node.entries.filter(isExpect).flatMap(({ value }) => expectationsIn(value));
  return { scenario: { place: node.place, entries }, expectations };
}

function expectationsIn(node: SourceNode): WrittenExpectation[] {
  if ("entries" in node) return node.entries.map(expectationOf);
  if ("items" in node) return node.items.flatMap(expectationsIn);
  return node.text ? refuse(`${node.place}: write ${EXPECT} like ${EXAMPLE}.`) : [];
}

function expectationOf({ key, place, value }: SourceEntry): WrittenExpectation {
  const range = "text" in value ? tidied(value.text ?? "") : "";
  if (range === "") refuse(`${place}: ${EXPECT}.${key} needs a range, as in ${EXAMPLE}.`);
  return { name: tidied(key), range, place };
}
