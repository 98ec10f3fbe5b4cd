import { refuse } from "../../../engine/refusal.js";
import { grouped } from "../../../text/words.js";

const MOST = { depth: 32, values: 300_000 };

export function checkDepth(depth: number, place: () => string): void {
  if (depth > MOST.depth) refuse(`${place()}: is nested past the limit of ${MOST.depth} levels.`);
}

/** Limits the size and depth of a document, counting YAML aliases as expanded. */
export class SizeLimit {
  values = 0;

  constructor(private readonly most = MOST.values) {}

  count(values: number, depth: number, place: string): void {
    this.values += values;
    checkDepth(depth, () => place);
    if (this.values <= this.most) return;
    refuse(`${place}: passes the limit of ${grouped(this.most)} values, aliases written out.`);
  }
}
