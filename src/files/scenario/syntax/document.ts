import { refuse } from "../../../engine/refusal.js";
import { unlessRefused } from "../../attempt.js";
import type { PlaceOf, SourceNode } from "../source-node.js";
import { fromJson } from "./from-json.js";
import { fromYaml } from "./from-yaml.js";

const JSON_COMMENT = /(^|[,[{])[ \t]*\/[/*]/m;

/** Reads JSON or YAML, whatever the file is called. */
export function fromDocument(text: string, placeOf: PlaceOf, mostValues?: number): SourceNode {
  if (!startsAsJson(text)) return fromYaml(text, placeOf, mostValues);
  return unlessRefused(
    () => fromJson(text, placeOf),
    // YAML also takes single quotes and bare words, but would read a comment as text.
    (why) => (JSON_COMMENT.test(text) ? refuse(why) : fromYaml(text, placeOf)),
  );
}

export function startsAsJson(text: string): boolean {
  return /^([[{]|\/[/*])/.test(text.trimStart());
}
