import type { Recording } from "./recording.js";

export const RECORDING_FORMAT = "blind-warrior-recording";

/** The first game stands at the top level, where a program that reads one game expects it. */
export function recordingText({ games: [first, ...sequels], ...header }: Recording): string {
  return `${JSON.stringify({ format: RECORDING_FORMAT, ...header, ...first, sequels })}\n`;
}
