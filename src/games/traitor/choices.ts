import type { Menu, Option } from "../../engine/choice.js";
import type { Notes } from "./events.js";
import type { Verb } from "./scenario/scenario.js";

export interface TraitorChoice extends Menu {
  readonly topic: "action" | "confession";
  readonly notes: Notes;
  readonly countdownSeconds: number;
}

export const OK = "ok";

export function actionMenu(options: readonly Option[], notes: Notes): TraitorChoice {
  const prompt = "What do you do?";
  return { topic: "action", prompt, options, notes, countdownSeconds: notes.countdown };
}

export function confessionMenu(notes: Notes): TraitorChoice {
  const menu = actionMenu([{ id: OK, label: "OK" }], notes);
  const prompt = "The traitor has one thing more to say.";
  return { ...menu, topic: "confession", prompt, suggestion: OK };
}

/** "go:forge", "talk:ione", "use:key". */
export function optionId(verb: Verb, target: string): string {
  return `${verb}:${target.toLowerCase()}`;
}
