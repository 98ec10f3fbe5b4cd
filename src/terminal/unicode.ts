import { createRequire } from "node:module";

// The libraries are loaded only for text that needs them: their Unicode tables slow every start.
const require = createRequire(import.meta.url);

/** ASCII, and the signs that we draw with. Each is one column wide. */
const NARROW = /^[ -~─-╿█░▏…]*$/;

export function isNarrow(text: string): boolean {
  return NARROW.test(text);
}

/** The columns that a text takes: two for a wide letter, and none for a colour code. */
export function widthOf(text: string): number {
  const visible = text.includes("\x1B") ? withoutColours(text) : text;
  if (isNarrow(visible)) return visible.length;
  const library = require("fast-string-width") as typeof import("fast-string-width");
  return library.default(visible);
}

/** For text with wide letters, combining marks or colour codes. */
export function wrappedByWidth(text: string, width: number): string[] {
  const { wrapAnsi } = require("fast-wrap-ansi") as typeof import("fast-wrap-ansi");
  return wrapAnsi(text, width, { hard: true }).split("\n");
}

/** Importing `node:util` would load all of its parts, on every start. */
function withoutColours(text: string): string {
  return process.getBuiltinModule("node:util").stripVTControlCharacters(text);
}
