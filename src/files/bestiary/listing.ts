import type { BestiaryFighter, BestiaryFormat } from "../../engine/bestiary-format.js";
import { refuse } from "../../engine/refusal.js";
import { capitalised } from "../../text/words.js";
import { Bestiary } from "./bestiary.js";
import type { BestiaryEntry } from "./entry.js";

export type ListedFighter = Required<BestiaryFighter>;

export interface UnusableEntry {
  readonly name: string;
  readonly error: string;
}

/** The entries of one file, each as a fighter or with the reason why no scenario can use it. */
export class BestiaryListing {
  private readonly bestiary: Bestiary;

  constructor(
    private readonly entries: readonly BestiaryEntry[],
    file: string,
    private readonly format: BestiaryFormat,
  ) {
    this.bestiary = new Bestiary([entries], file);
  }

  all(): (ListedFighter | UnusableEntry)[] {
    return this.entries.map((entry) => this.listed(entry));
  }

  one(name: string): ListedFighter {
    const entry = this.bestiary.find(name) ?? refuse(capitalised(this.bestiary.whyNot(name)));
    const listed = this.listed(entry);
    return "error" in listed ? refuse(listed.error) : listed;
  }

  private listed(entry: BestiaryEntry): ListedFighter | UnusableEntry {
    const { name } = entry;
    const fighter = this.bestiary.find(name) && entry.fighter();
    if (!fighter) return { name, error: entry.error() ?? this.bestiary.whyNot(name) };
    const error = entry.gapAmong(this.format.lacks(fighter));
    const { leftOut = [], ...played } = fighter;
    return error ? { name, error } : { ...played, leftOut };
  }
}
