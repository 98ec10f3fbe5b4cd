import { refuse } from "../engine/refusal.js";

/** For the files that we write ourselves, where a mistake means damage. */
export function parsedJson(text: string, file: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return refuse(`${file} is damaged: ${breakIn(text)}.`);
  }
}

/** Where and how a text stops being JSON. The parser's own message often gives no place. */
function breakIn(text: string): string {
  if (text.trim() === "") return "it is empty";
  const length = soundLength(text);
  const lines = text.slice(0, length).split("\n");
  const place = `line ${lines.length}, column ${(lines.at(-1) ?? "").length + 1}`;
  return length === text.length ? `it is cut short at ${place}` : `it is not JSON at ${place}`;
}

/** The length of the longest start of the text that could still go on as JSON. */
function soundLength(text: string): number {
  let [sound, broken] = [0, text.length + 1];
  while (broken - sound > 1) {
    const middle = Math.floor((sound + broken) / 2);
    if (couldGoOn(text.slice(0, middle))) sound = middle;
    else broken = middle;
  }
  return sound;
}

function couldGoOn(start: string): boolean {
  try {
    JSON.parse(start);
    return true;
  } catch (error) {
    const { message } = error as SyntaxError;
    return message.startsWith("Unexpected end") || message.includes(`position ${start.length}`);
  }
}
