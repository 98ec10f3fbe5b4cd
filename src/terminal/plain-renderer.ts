import type { Line } from "../engine/narration.js";
import { sanitize } from "../text/words.js";
import { commandLine } from "./command-line.js";
import type { Renderer, TextTable } from "./renderer.js";
import { wrapped } from "./layout.js";

/** For screen readers: words and numbers alone. */
export class PlainRenderer implements Renderer {
  constructor(private readonly width: number) {}

  draw(line: Line): string[] {
    const { kind, spaced, command } = line;
    if (kind === "art" || kind === "pause") return [];
    const gap = kind === "heading" || spaced ? [""] : [];
    const rows = paragraphsOf(line).flatMap((text) => wrapped(text, this.width));
    return [...gap, ...rows, ...(command ? [commandLine(command)] : [])];
  }

  table(table: TextTable): string[] {
    return sentences(table).flatMap((text) => this.draw({ kind: "result", text }));
  }
}

/** Only a box keeps its line breaks, so that a name cannot fake a line of the story. */
export function paragraphsOf({ kind, text }: Line): string[] {
  return (kind === "box" ? text.split("\n") : [text]).map(sanitize);
}

/** Each row with its own labels, so that nobody has to remember the columns. */
export function sentences({ columns, rows }: TextTable): string[] {
  return rows.map(([subject, ...cells]) => {
    const facts = cells.flatMap((cell, at) => (cell ? [`${columns[at + 1]} ${cell}`.trim()] : []));
    return sanitize(`${columns[0]} ${subject}: ${facts.join("; ")}.`);
  });
}
