import { autocomplete, isCancel, select, settings, text } from "@clack/prompts";
import type { Key } from "node:readline";
import { type Choice, isMenu, type Menu, type Option, type Question } from "../../engine/choice.js";
import { total } from "../../engine/total.js";
import { sanitize } from "../../text/words.js";
import type { Interruption } from "../interruption.js";
import { labelAndHint, readAnswer } from "./answers.js";
import type { Prompter } from "./prompter.js";

/** A longer menu can be searched by typing. */
const LONGEST_LIST = 12;

/** The rows, and the columns, that clack keeps for itself. */
const FRAME = 8;

interface Frame {
  readonly message: string;
  readonly signal: AbortSignal;
  readonly output: NodeJS.WriteStream;
}

/** Arrow keys and search, on a terminal. */
export class ClackPrompter implements Prompter {
  private readonly endOfInput = new AbortController();

  constructor(
    private readonly output: NodeJS.WriteStream,
    private readonly interruption: Interruption,
  ) {
    // Escape is too easily hit to end a game.
    settings.aliases.delete("escape");
    process.stdin.on("keypress", (_, key?: Key) => key?.ctrl && this.control(key.name));
  }

  async ask(choice: Choice, stop: AbortSignal): Promise<string | undefined> {
    const signal = AbortSignal.any([stop, this.endOfInput.signal]);
    const frame = { message: sanitize(choice.prompt), signal, output: this.output };
    const value = await (isMenu(choice) ? pick(choice, frame) : type(choice, frame));
    return isCancel(value) ? undefined : (value as string);
  }

  close(): void {
    process.stdin.destroy();
  }

  private control(key?: string): void {
    if (key === "c") this.interruption.stop();
    if (key === "d") this.endOfInput.abort();
  }
}

function pick(menu: Menu, frame: Frame): Promise<string | symbol> {
  const options = withHintsShown(menu.options, frame.output).map(entryFor);
  const list = { ...frame, options, initialValue: menu.suggestion, maxItems: LONGEST_LIST };
  return options.length > LONGEST_LIST
    ? autocomplete({ ...list, validate: noMatch })
    : select(list);
}

/** clack shows only the hint of the option under the cursor. Where all fit, they are worth seeing. */
function withHintsShown(
  options: readonly Option[],
  { columns, rows }: NodeJS.WriteStream,
): readonly Option[] {
  const spelt = options.map((option) => ({ id: option.id, label: labelAndHint(option) }));
  const height = total(spelt, ({ label }) => Math.ceil(label.length / (columns - FRAME)));
  return height > 0 && height <= rows - FRAME ? spelt : options;
}

function entryFor({ id, label, hint }: Option): { value: string; label: string; hint?: string } {
  return { value: id, label: sanitize(label), hint: hint && sanitize(hint) };
}

function noMatch(value: unknown): string | undefined {
  return value === undefined ? "Nothing matches that. Delete some letters." : undefined;
}

async function type(question: Question, frame: Frame): Promise<string | symbol> {
  const validate = (typed = ""): string | undefined => objectionTo(typed, question);
  const usual = sanitize(question.suggestion);
  const typed = await text({ ...frame, placeholder: usual, defaultValue: usual, validate });
  return isCancel(typed) ? typed : typed.trim() || question.suggestion;
}

function objectionTo(typed: string, question: Question): string | undefined {
  const reading = readAnswer(question, typed);
  return "objection" in reading ? sanitize(reading.objection) : undefined;
}
