import type { Line } from "../engine/narration.js";
import { isRecord } from "../engine/record.js";

const KINDS: readonly unknown[] = ["heading", "story", "detail", "result", "box", "art", "pause"];

export function areLines(lines: unknown): lines is Line[] {
  return Array.isArray(lines) && lines.every(isLine);
}

export function mustBeNarrated(type: string): string {
  return `the event "${type}" must be narrated, as a list of lines`;
}

function isLine(line: unknown): boolean {
  return isRecord(line) && KINDS.includes(line.kind) && typeof line.text === "string";
}
