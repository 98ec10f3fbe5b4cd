import { refuse } from "../../../engine/refusal.js";
import { grouped } from "../../../text/words.js";

const MOST = { depth: 32, values: 300_000 };

export function checkDepth(depth: number, place: () => string): void {
  if (depth > MOST.depth) refuse(`${place()}: is nested past the limit of ${MOST.depth} levels.`);
}

/** Keeps a document, with its aliases written out, within what can be read at once. */
export class SizeLimit {
  values = 0;

  count(values: number, depth: number, place: string): void {
    this.values += values;
    checkDepth(depth, () => place);
    if (this.values <= MOST.values) return;
    refuse(`${place}: passes the limit of ${grouped(MOST.values)} values, aliases written out.`);
  }
}
