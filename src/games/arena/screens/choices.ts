import {
  ask,
  type Asking,
  choose,
  type Menu,
  type Option,
  type Question,
} from "../../../engine/choice.js";
import type { Scores } from "../character/abilities.js";
import type { TurnChoice } from "../combat/turn-menu.js";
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
}

export type ArenaChoice = Advised | ScoresMenu | CampMenu | WagerQuestion | TurnChoice;

export type Screen<Result = void> = Asking<Result, ArenaChoice>;

// The engine's own, narrowed to the arena's choices so that the compiler checks each topic.
export const pickFrom: <Asks extends ArenaChoice & Menu>(
  menu: Asks,
) => Screen<Asks["options"][number]> = choose;
export const askFor: (question: ArenaChoice & Question) => Screen<string> = ask;

export const BACK: Option = { id: "back", label: "Back" };

/** An option that leads somewhere. */
export interface Door extends Option {
  readonly enter: (career: Career) => Screen | void;
}

export interface Room<Item extends Option> {
  readonly topic: CampMenu["topic"];
  readonly prompt: string;
  readonly options: readonly Item[];
}

/** Gives the option that was picked, or nothing for Back. */
export function* pickIn<Item extends Option>(
  career: Career,
  room: Room<Item>,
): Screen<Item | undefined> {
  const options = [...room.options, BACK];
  const { id } = yield* pickFrom({ ...room, options, career: career.record });
  return room.options.find((option) => option.id === id);
}

/** Offers a room's doors, as they are each time, until the answer is Back. */
export function* stayIn(career: Career, roomNow: () => Room<Door>): Screen {
  for (let door = yield* pickIn(career, roomNow()); door; door = yield* pickIn(career, roomNow())) {
    yield* door.enter(career) ?? [];
  }
}
