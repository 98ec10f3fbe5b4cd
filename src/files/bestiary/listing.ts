import type { BestiaryFighter, BestiaryFormat } from "../../engine/bestiary-format.js";
import { refuse } from "../../engine/refusal.js";
import { capitalised } from "../../text/words.js";
import type { Bestiary } from "./bestiary.js";
import type { Entry } from "./entry.js";

export type ListedFighter = BestiaryFighter & { readonly leftOut: readonly string[] };

export interface UnusableEntry {
  readonly name: string;
  readonly error: string;
}

/** The entries of a file or of the built-in list, each as a fighter or with the reason why no scenario can use it. */
export class BestiaryListing {
  constructor(
    private readonly bestiary: Bestiary,
    private readonly format: BestiaryFormat,
  ) {}

  all(entries: readonly Entry[]): (ListedFighter | UnusableEntry)[] {
    return entries.map((entry) => {
      const { name } = entry;
      return this.bestiary.find(name)
        ? this.listed(entry)
        : { name, error: entry.error() ?? this.bestiary.whyNot(name) };
    });
  }

  one(name: string): ListedFighter {
    const entry = this.bestiary.find(name) ?? refuse(capitalised(this.bestiary.whyNot(name)));
    const listed = this.listed(entry);
    return "error" in listed ? refuse(listed.error) : listed;
  }

  private listed(entry: Entry): ListedFighter | UnusableEntry {
    const { name } = entry;
    const fighter = entry.fighter();
    if (!fighter) return { name, error: entry.error() ?? "" };
    const error = entry.gapAmong(this.format.lacks(fighter));
    const { leftOut = [], unread, ...played } = fighter;
    return error ? { name, error } : { ...played, leftOut, ...(unread && { unread }) };
  }
}

type Entries = readonly Entry[];
export type Conditions = readonly (readonly [key: string, value: string])[];

/** The entries that meet every condition. With none, no entry need be read. */
export function entriesWhere(entries: Entries, where: Conditions, format: BestiaryFormat): Entries {
  if (where.length === 0) return entries;
  const filters = where.map(([key, value]) => format.where(key, value));
  const meets = (fighter?: BestiaryFighter): boolean =>
    !!fighter && filters.every((filter) => filter(fighter));
  const found = entries.filter((entry) => meets(entry.fighter()));
  const wanted = where.map((condition) => condition.join("=")).join(" and ");
  return found.length > 0 ? found : refuse(`--where: no monster has ${wanted}.`);
}
