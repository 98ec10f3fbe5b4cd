import type { Question } from "../../engine/choice.js";
import { objectionToWord } from "./scenario/word.js";

const LONGEST_NAME = 100;

export interface TrialsChoice extends Question {
  readonly topic: "name" | "word";
}

export const NAME: TrialsChoice = {
  topic: "name",
  prompt: "What is your name?",
  suggestion: "Traveller",
  objection(text) {
    if (text.trim() === "") return "A name cannot be blank.";
    return text.length > LONGEST_NAME ? `A name has at most ${LONGEST_NAME} letters.` : undefined;
  },
};

export const WORD: Omit<TrialsChoice, "suggestion"> = {
  topic: "word",
  prompt: "Which one word describes you?",
  objection: objectionToWord,
};
