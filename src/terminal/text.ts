import { UNSAFE } from "../text/words.js";

/** JSON escapes most unsafe characters by itself; this escapes the rest. */
export function jsonLine(data: unknown): string {
  return `${JSON.stringify(data).replace(UNSAFE, (mark) => `\\u${hex(mark)}`)}\n`;
}

export function hex(mark: string): string {
  return mark.charCodeAt(0).toString(16).padStart(4, "0");
}
