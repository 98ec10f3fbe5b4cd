import type { Option } from "../../../engine/choice.js";
import type { CharacterSheet } from "../character/character.js";
import type { Feat } from "../features/feature.js";

/** Options of one family share an entry in their menu. */
export interface Entry extends Option {
  readonly family?: string;
}

/** One thing to pick on gaining a level. */
export interface Lesson {
  readonly subject: "ability" | "feat" | "skill" | "spell" | "favoured enemy" | "combat style";
  /** Piped answers written for edition 1 do not expect it, so there the advice is taken. */
  readonly isOnlyOnTerminal?: boolean;
  prompt(character: CharacterSheet): string;
  /** The id of a sound pick. None if there is nothing left to learn here. */
  advice(character: CharacterSheet, curriculum: Curriculum): string | undefined;
  entries(character: CharacterSheet, curriculum: Curriculum): Entry[];
  learn(character: CharacterSheet, id: string): CharacterSheet;
}

export type Syllabus = readonly (readonly [
  isDue: (who: CharacterSheet) => boolean,
  lesson: Lesson,
])[];

/** What an edition teaches. */
export interface Curriculum {
  readonly feats: readonly Feat[];
  /** The lessons in which a class gets feats from a list of its own. */
  readonly bonusFeats: Syllabus;
  /** Best first. A weapon feat is named without its weapon. */
  readonly featAdvice: (who: CharacterSheet, isBonus: boolean) => readonly string[];
}

export function repeated(lesson: Lesson, times: number): Lesson[] {
  return new Array<Lesson>(times).fill(lesson);
}
