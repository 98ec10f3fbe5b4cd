import {
  ask,
  type Asking,
  choose,
  type Menu,
  type Option,
  type Question,
} from "../../../engine/choice.js";
import { capitalised } from "../../../text/words.js";
import type { TurnChoice } from "../combat/turn-menu.js";
import type { Scores } from "../stats/abilities.js";
import type { Career } from "../tournament/career.js";
import type { CareerRecord } from "../tournament/record.js";

/** A choice whose suggestion is as good an answer as the computer knows. */
type Advised = (Menu | Question) & {
  readonly topic: "creation" | "lesson" | "spell" | "quantity" | "search";
  readonly suggestion: string;
};

export interface ScoresMenu extends Menu {
  readonly topic: "scores";
  readonly scores: Scores;
}

/** A menu between bouts. Those of the topic `list` need no introduction. */
export interface CampMenu<Item extends Option = Option> extends Menu<Item> {
  readonly topic: "character" | "store" | "equipment" | "spells" | "list";
  readonly career: CareerRecord;
}

export interface WagerQuestion extends Question {
  readonly topic: "wager";
  readonly career: CareerRecord;
  /** The house limit, in copper. */
  readonly limit: number;
}

export type ArenaChoice = Advised | ScoresMenu | CampMenu | WagerQuestion | TurnChoice;

export type Dialogue<Result = void> = Asking<Result, ArenaChoice>;

// The engine's own, narrowed to the arena's choices so that the compiler checks each topic.
export const pickFrom: <Asks extends ArenaChoice & Menu>(
  menu: Asks,
) => Dialogue<Asks["options"][number]> = choose;
export const askFor: (question: ArenaChoice & Question) => Dialogue<string> = ask;

export const BACK: Option = { id: "back", label: "Back", isBack: true };

/** An option that leads somewhere. */
export interface Door extends Option {
  readonly enter: (career: Career) => Dialogue | void;
}

export interface Room<Item extends Option> {
  readonly topic: CampMenu["topic"];
  readonly prompt: string;
  readonly options: readonly Item[];
  /** These stand after Back, so that piped answers written for edition 1 keep their numbers. */
  readonly last?: readonly Item[];
}

/** Gives the option that was picked, or nothing for Back. */
export function* pickIn<Item extends Option>(
  career: Career,
  { topic, prompt, options: first, last = [] }: Room<Item>,
): Dialogue<Item | undefined> {
  const options = [...first, BACK, ...last];
  const { id } = yield* pickFrom({ topic, prompt, options, career: career.record });
  return [...first, ...last].find((option) => option.id === id);
}

/** Offers a room's doors, as they are each time, until the answer is Back. */
export function* stayIn(career: Career, roomNow: () => Room<Door>): Dialogue {
  for (;;) {
    const door = yield* pickIn(career, roomNow());
    if (!door) return;
    yield* door.enter(career) ?? [];
  }
}

export interface WordMenu<Id extends string> extends Menu<Option & { readonly id: Id }> {
  readonly suggestion: Id;
}

/** A menu of plain words, each with a hint if there are blurbs. */
export function choiceOf<Id extends string>(
  prompt: string,
  ids: readonly Id[],
  suggestion: Id,
  blurbs?: Readonly<Record<Id, { readonly about: string }>>,
): WordMenu<Id> {
  const options = ids.map((id) => ({ id, label: capitalised(id), hint: blurbs?.[id].about }));
  return { prompt, options, suggestion };
}
