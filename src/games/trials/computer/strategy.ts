import type { Strategy } from "../../../engine/choice.js";
import type { Random } from "../../../engine/dice/random.js";
import type { TrialsChoice } from "../questions.js";

const NAMES = ["Anezka", "Bohdan", "Dorota", "Hynek", "Jitka", "Marek", "Radka", "Vilem"];

/** The computer's player. It picks a random name, and a random word from its list. */
export function randomWords(words: readonly string[], random: Random): Strategy<TrialsChoice> {
  return { answer: ({ topic }) => random.pick(topic === "name" ? NAMES : words) };
}
