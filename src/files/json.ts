import { refuse } from "../engine/refusal.js";
import { fromJson } from "./scenario/syntax/from-json.js";

/** Parses a file that this program wrote, so a syntax error is reported as damage. */
export function parsedJson(text: string, file: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    // The built-in parser's message often gives no place. The scenarios' parser refuses with one.
    fromJson(text, (line) => `${file} is damaged: line ${line}`);
    return refuse(`${file} is damaged: it is not JSON.`);
  }
}
