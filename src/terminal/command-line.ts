import { shellWord } from "./text.js";

export function startedByNpm(): boolean {
  const { npm_lifecycle_event: script, npm_package_name: name } = process.env;
  return script === "start" && name === "blind-warrior";
}

/** A whole command, to be typed the way that this one was. */
export function commandLine(words: readonly string[]): string {
  return [startedByNpm() ? "npm start --" : "blind-warrior", ...words.map(shellWord)].join(" ");
}
