import type { Line } from "../engine/narration.js";
import { sanitize } from "../text/words.js";
import { commandLine } from "./command-line.js";
import type { Renderer, TextTable } from "./renderer.js";
import { wrapped } from "./layout.js";

/** For screen readers: words and numbers alone. */
export class PlainRenderer implements Renderer {
  constructor(private readonly width: number) {}

  draw({ kind, text, spaced, command }: Line): string[] {
    if (kind === "art" || kind === "pause") return [];
    const rows = wrapped(sanitize(text), this.width);
    return [
      ...(kind === "heading" || spaced ? [""] : []),
      ...rows,
      ...(command ? [commandLine(command)] : []),
    ];
  }

  table(table: TextTable): string[] {
    return sentences(table).flatMap((text) => this.draw({ kind: "result", text }));
  }
}

/** Each row with its own labels, so that nobody has to remember the columns. */
export function sentences({ columns, rows }: TextTable): string[] {
  return rows.map(([subject, ...cells]) => {
    const facts = cells.flatMap((cell, at) => (cell ? [`${columns[at + 1]} ${cell}`.trim()] : []));
    return sanitize(`${columns[0]} ${subject}: ${facts.join("; ")}.`);
  });
}
