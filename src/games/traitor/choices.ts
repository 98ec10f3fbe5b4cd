import type { Menu } from "../../engine/choice.js";
import type { Notes } from "./events.js";
import type { Verb } from "./scenario.js";

export interface TraitorChoice extends Menu {
  readonly topic: "action" | "confession";
  readonly notes: Notes;
}

export type Asked = Omit<TraitorChoice, "notes" | "countdownSeconds">;

export const OK = "ok";

export const HEAR_CONFESSION: Asked = {
  topic: "confession",
  prompt: "The traitor has one thing more to say.",
  options: [{ id: OK, label: "OK" }],
  suggestion: OK,
};

/** "go:forge", "talk:ione", "use:key". */
export function optionId(verb: Verb, target: string): string {
  return `${verb}:${target.toLowerCase()}`;
}
