import { distance } from "fastest-levenshtein";
import type { Glossary } from "../../engine/bestiary-format.js";
import { groupedBy } from "../../engine/grouped-by.js";
import { quoted } from "../../text/spelling.js";
import { listed } from "../../text/words.js";
import type { BuiltInList } from "./built-in.js";
import type { Entry } from "./entry.js";
import { keyOf, levelledIn, singularsOf } from "./names.js";

const MOST_OFFERED = 3;

/** The entries of some files by name, and behind them the built-in list. The first wins. */
export class Bestiary {
  private readonly byName = new Map<string, Entry[]>();

  /** `titles` name the files in messages. */
  constructor(
    private readonly files: readonly (readonly Entry[])[],
    private readonly titles: readonly string[],
    private readonly builtIn?: BuiltInList,
    readonly glossary?: Glossary,
  ) {
    const groups = files.flatMap((entries) => [...groupedBy(entries, ({ name }) => keyOf(name))]);
    for (const [key, twins] of groups)
      if (key !== "" && !this.byName.has(key)) this.byName.set(key, twins);
  }

  /** Those of the files, or with no file the built-in monsters. */
  entries(): Entry[] {
    if (this.titles.length === 0) return this.builtIn?.monsters() ?? [];
    return [...this.byName.values()].flatMap((twins) => twins.slice(0, 1));
  }

  has(name: string): boolean {
    return this.called(name).length > 0;
  }

  /** Undefined for a name that no entry has, or that two entries of one file have. */
  find(name: string): Entry | undefined {
    const [entry, twin] = this.called(name);
    return twin ? undefined : entry;
  }

  /** Explains why `find` returns undefined for this name. */
  whyNot(name: string): string {
    const [entry, twin] = this.called(name);
    const places = listed([...this.titles, ...(this.builtIn ? ["the built-in list"] : [])], "or");
    if (!entry || !twin) return `there is no ${quoted(name)} in ${places}${this.hint(name)}`;
    if (this.titles.includes(name))
      return `${name} has several monsters. Name one, as in --bestiary ${name} --against ${quoted(entry.name)}.`;
    return `${quoted(name)} is both at ${entry.place} and at ${twin.place}. Rename one.`;
  }

  /** A file's own name stands for its monster. */
  private called(name: string): readonly Entry[] {
    const whole = this.files[this.titles.indexOf(name)];
    if (whole) return whole;
    const forms = singularsOf(name);
    const own = forms.map((form) => this.byName.get(keyOf(form))).find(Boolean);
    return own ?? forms.flatMap((form) => this.builtIn?.find(form) ?? []).slice(0, 1);
  }

  private hint(name: string): string {
    const { name: calling = name, level } = levelledIn(name) ?? {};
    const isClass =
      this.builtIn !== undefined &&
      singularsOf(calling).some((form) => this.builtIn?.find(`${form} 1`));
    if (isClass) return `. A class needs a level from 1 to 20, as in ${quoted(`${calling} 5`)}.`;
    const heroes = this.builtIn?.namesIn("classes").map((one) => `${one} ${level ?? 1}`) ?? [];
    const own = [...this.byName.values()].flatMap(([entry]) => entry?.name ?? []);
    return nearestAmong([...own, ...(this.builtIn?.namesIn("monsters") ?? []), ...heroes], name);
  }
}

function nearestAmong(names: readonly string[], typed: string): string {
  const scored = names.map((name) => ({ name, apart: apart(keyOf(typed), keyOf(name)) }));
  const near = scored.sort((a, b) => a.apart - b.apart).slice(0, MOST_OFFERED);
  const offered = near.map(({ name }) => quoted(name));
  return offered.length > 0 ? `. Nearest: ${listed(offered, "or")}.` : ".";
}

/** The edit distance, but a name that contains the typed text is less than two edits away. */
function apart(typed: string, name: string): number {
  const edits = distance(typed.slice(0, 100), name.slice(0, 100));
  return name.includes(typed) ? Math.min(edits, 2 - 1 / (edits + 1)) : edits;
}
