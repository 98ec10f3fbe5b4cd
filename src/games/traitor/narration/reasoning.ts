import { counted, listed } from "../../../text/words.js";
import { type Clue, fitting } from "../clues.js";
import { NAMES, type SuspectName } from "../suspects.js";
import { signOf } from "./notebook.js";

/** Follows the inquiry as the player does, so that it can give the grounds for an accusation. */
export class Reasoning {
  private readonly clues: Clue[] = [];
  private suspects: readonly SuspectName[] = NAMES;

  hear(clue: Clue): void {
    this.clues.push(clue);
  }

  /** Returns the reasons for the accusation, and removes the accused from the suspects. */
  accuse(accused: SuspectName): string {
    const grounds = `${this.evidence()} ${this.conclusion(accused)}`;
    this.suspects = this.suspects.filter((name) => name !== accused);
    return grounds;
  }

  private evidence(): string {
    if (this.clues.length === 0) return "You have heard no clue.";
    const signs = this.clues.flatMap((clue) => ("mark" in clue ? signOf(clue) : []));
    const cleared = this.clues.flatMap((clue) =>
      "cleared" in clue ? `is not ${clue.cleared}` : [],
    );
    return `You know that the traitor ${listed([...signs, ...cleared])}.`;
  }

  private conclusion(accused: SuspectName): string {
    const possible = fitting(this.suspects, this.clues);
    if (!possible.includes(accused)) return `That rules ${accused} out, but you have a feeling.`;
    if (possible.length === 1) return `That leaves only ${accused}.`;
    return `It could be any of ${counted(possible.length, "suspect")}, so ${accused} is a guess.`;
  }
}
