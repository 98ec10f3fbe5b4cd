import type { Move } from "./move.js";
import type { Groups } from "./wording.js";

/** Some words, and what they do to the move that is being read. */
export interface Clause {
  readonly pattern: RegExp;
  readonly apply: (move: Move, groups: Groups) => void;
}

/** It fits only where the reading has got to, and only up to the end of a word. */
export function clause(source: string, apply: Clause["apply"] = () => {}): Clause {
  return { pattern: new RegExp(`(?:${source})(?![a-z\\d])`, "y"), apply };
}
