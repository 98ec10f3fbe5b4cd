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
const EXAMPLE = "{ victory: 75..85% }";

/** `expect` belongs to the lab, so it is taken off before any game's schema sees it. */
export function splitExpectations(node: SourceNode, shape: Shape): Parts {
  if (!("entries" in node) || shape.keys().includes(EXPECT)) {
    return { scenario: node, expectations: [] };
  }
  const entries = node.entries.filter((entry) => !isExpect(entry));
  const expectations = node.entries.filter(isExpect).flatMap(({ value }) => expectationsIn(value));
  return { scenario: { place: node.place, entries }, expectations };
}

function isExpect({ key }: SourceEntry): boolean {
  return normalizeKey(key) === EXPECT;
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
