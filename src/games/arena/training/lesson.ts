import type { Option } from "../../../engine/choice.js";
import type { Character } from "../character/character.js";

/** Options of one family share an entry in their menu. */
export interface Entry extends Option {
  readonly family?: string;
}

/** One thing to pick on gaining a level. */
export interface Lesson {
  readonly subject: "ability" | "feat" | "skill" | "spell" | "favoured enemy" | "combat style";
  prompt(character: Character): string;
  /** The id of a sound pick. None if there is nothing left to learn here. */
  advice(character: Character): string | undefined;
  entries(character: Character): Entry[];
  learn(character: Character, id: string): Character;
}

export function repeated(lesson: Lesson, times: number): Lesson[] {
  return new Array<Lesson>(times).fill(lesson);
}
