import { refuse } from "../../../engine/refusal.js";

export function isFence(line = ""): boolean {
  return /^\s*(```|~~~)[`~]* ?\w*\s*$/.test(line);
}

/** Text copied from a web page or a chat often brings the marks of its code block along. */
export function refuseFence(line: string | undefined, place: string): void {
  if (!isFence(line)) return;
  refuse(`${place}: is a Markdown code fence. Remove the fences, and any text outside them.`);
}
