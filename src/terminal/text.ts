import { UNSAFE } from "../text/words.js";

export function jsonLine(data: unknown): string {
  return safeJsonLine(JSON.stringify(data));
}

/** JSON escapes most unsafe characters by itself; this escapes the rest. */
export function safeJsonLine(json: string): string {
  return `${json.replace(UNSAFE, (mark) => `\\u${hex(mark)}`)}\n`;
}

export function hex(mark: string): string {
  return mark.charCodeAt(0).toString(16).padStart(4, "0");
}
