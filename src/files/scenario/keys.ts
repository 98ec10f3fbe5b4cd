import { advice, quoted } from "../../text/spelling.js";
import type { Shape } from "./shape.js";

/** What to say of a key that the format does not have in this place. */
export function unknownKey(written: string, shape: Shape): string {
  const deeper = shape.deeperPathTo(written);
  const hint = deeper ? `did you mean ${deeper}?` : advice(written, shape.keys());
  return `unknown key ${quoted(written)}; ${hint}`;
}
