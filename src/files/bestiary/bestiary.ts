import { distance } from "fastest-levenshtein";
import { groupedBy } from "../../engine/grouped-by.js";
import { normalizeKey, quoted } from "../../text/spelling.js";
import { listed } from "../../text/words.js";
import type { BestiaryEntry } from "./entry.js";

const MOST_OFFERED = 3;

/**
 * The entries of one or more files, by name. If two files have the same name in them, the first
 * wins.
 */
export class Bestiary {
  private readonly byName = new Map<string, BestiaryEntry[]>();

  /** `title` names the files in messages. */
  constructor(
    files: readonly (readonly BestiaryEntry[])[],
    private readonly title: string,
  ) {
    const groups = files.flatMap((entries) => [...groupedBy(entries, ({ name }) => keyOf(name))]);
    for (const [key, twins] of groups) {
      if (key !== "" && !this.byName.has(key)) this.byName.set(key, twins);
    }
  }

  names(): string[] {
    return [...this.byName.values()].flatMap(([entry]) => entry?.name ?? []);
  }

  has(name: string): boolean {
    return this.byName.has(keyOf(name));
  }

  /** Undefined for a name that no entry has, or that two entries of one file have. */
  find(name: string): BestiaryEntry | undefined {
    const [entry, twin] = this.byName.get(keyOf(name)) ?? [];
    return twin ? undefined : entry;
  }

  /** Explains why `find` returns undefined for this name. */
  whyNot(name: string): string {
    const [entry, twin] = this.byName.get(keyOf(name)) ?? [];
    if (!entry || !twin) return `there is no ${quoted(name)} in ${this.title}${this.nearest(name)}`;
    return `${quoted(name)} is both at ${entry.place} and at ${twin.place}. Rename one.`;
  }

  private nearest(name: string): string {
    const scored = this.names().map((other) => ({
      other,
      apart: apart(keyOf(name), keyOf(other)),
    }));
    const near = scored.sort((a, b) => a.apart - b.apart).slice(0, MOST_OFFERED);
    const names = near.map(({ other }) => quoted(other));
    return names.length > 0 ? `. Nearest: ${listed(names, "or")}.` : ".";
  }
}

/** So that "vampire bat form" finds "Vampire, Bat Form". */
function keyOf(name: string): string {
  return normalizeKey(name).replace(/[,'’()]/g, "");
}

/**
 * The edit distance, but a name that contains the typed text counts as less than two edits away.
 */
function apart(typed: string, name: string): number {
  const edits = distance(typed.slice(0, 100), name.slice(0, 100));
  return name.includes(typed) ? Math.min(edits, 2 - 1 / (edits + 1)) : edits;
}
