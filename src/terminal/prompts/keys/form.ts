import type { ChalkInstance } from "chalk";
import type { ParsedAnswer } from "../answers.js";

/** The room that a form has, in columns and rows, and the colours that it may use. */
export interface Canvas {
  readonly width: number;
  readonly height: number;
  readonly chalk: ChalkInstance;
}

/** The state of one prompt: what is typed, and what Enter would answer. */
export interface PromptForm {
  readonly typed: string;
  /** The keys that work, as short phrases. */
  readonly keys: readonly string[];
  type(text: string): void;
  /** Down by so many options; up when negative. */
  move?(steps: number): void;
  submit(): ParsedAnswer;
  /** `field` is the typed text with its cursor. */
  draw(field: string, canvas: Canvas): readonly string[];
}
