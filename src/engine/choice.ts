import type { Highlight } from "./line.js";

export interface Option {
  /** What a recording stores: unique in its menu, and the same in every release. */
  readonly id: string;
  readonly label: string;
  /** Shown in place of the label. A typed answer may use the words of either. */
  readonly shownAs?: string;
  /** A few words that are always shown beside the label: "wins the game". */
  readonly mark?: string;
  /** Shown after the label, and cut short where there is no room for it. */
  readonly hint?: string;
  readonly highlights?: readonly Highlight[];
  /** Escape picks it, and a long list always shows it. */
  readonly isBack?: boolean;
  /** On a terminal, a repeated key never picks it. */
  readonly isIrreversible?: boolean;
}

interface Asked {
  readonly prompt: string;
  /** Who is asked. A person takes seat 0, which is also the default. */
  readonly seat?: number;
  /** Against the clock: the time allowed for this choice, unless the player sets another. */
  readonly turnSeconds?: number;
  /** Consecutive choices with the same key share one `turnSeconds`, such as the menus of a turn. */
  readonly turnKey?: unknown;
  /** In a timed game: the seconds left on a countdown that runs while the player thinks. */
  readonly countdownSeconds?: number;
}

export interface Menu<Item extends Option = Option> extends Asked {
  readonly options: readonly Item[];
  /** The id that an empty answer picks. */
  readonly suggestion?: string;
  /** Repeated under a numbered list that is long enough to push the briefing off a screen. */
  readonly reminder?: string;
}

export interface Question extends Asked {
  /** A legal answer, taken in place of an empty one. */
  readonly suggestion: string;
  /** The legal answer that Escape gives. */
  readonly back?: string;
  /** Returns why the text is not a legal answer, or undefined if it is legal. */
  readonly objection?: (text: string) => string | undefined;
}

/** A game may add fields to a choice, but only with what that seat is allowed to know. */
export type Choice = Menu | Question;

export interface Answer {
  /** An option's id, a question's text, or null for a time-out. */
  readonly value: string | null;
  /** How long it took, when played against the clock. */
  readonly seconds?: number;
}

/** Rules as a generator that yields each choice. They receive only legal answers. */
export type Asking<Result, Asks extends Choice = Choice> = Generator<Asks, Result, Answer>;

/** The computer's way to answer, for every seat: an option's id, or a question's text. */
export interface Strategy<Asks extends Choice = Choice> {
  answer(choice: Asks): string;
}

export function isMenu(choice: Choice): choice is Menu {
  return "options" in choice;
}

export function isTimed(choice: Choice): boolean {
  return (choice.turnSeconds ?? choice.countdownSeconds) !== undefined;
}

export function isLegal(choice: Choice, { value }: Answer): boolean {
  if (value === null) return isTimed(choice);
  if (isMenu(choice)) return choice.options.some((option) => option.id === value);
  return value !== "" && choice.objection?.(value) === undefined;
}

/** The option that an answer picks; none for a time-out. */
export function picked<Item extends Option>(menu: Menu<Item>, answer: Answer): Item | undefined {
  return menu.options.find((option) => option.id === answer.value);
}

/** Asks a menu that has no clock, and gives the option that was picked. */
export function* choose<Asks extends Menu>(menu: Asks): Asking<Asks["options"][number], Asks> {
  return picked(menu, yield menu) as Option;
}

/** Asks a question that has no clock, and gives the text. */
export function* ask<Asks extends Question>(question: Asks): Asking<string, Asks> {
  return (yield question).value as string;
}
