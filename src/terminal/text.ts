import { sanitize, UNSAFE } from "../text/words.js";

/** JSON escapes most unsafe characters by itself; this escapes the rest. */
export function jsonLine(data: unknown): string {
  return `${JSON.stringify(data).replace(UNSAFE, (mark) => `\\u${hex(mark)}`)}\n`;
}

/** One argument as the user's shell must be given it. */
export function shellWord(word: string): string {
  if (/^[\w%+,./:@-][\w%+,./:=@-]*$/.test(word)) return word;
  if (process.platform === "win32") return `"${sanitize(word).replaceAll('"', '\\"')}"`;
  const quoted = `'${word.replaceAll("'", "'\\''")}'`;
  return quoted.replace(UNSAFE, (mark) => `'$'\\u${hex(mark)}''`);
}

function hex(mark: string): string {
  return mark.charCodeAt(0).toString(16).padStart(4, "0");
}
