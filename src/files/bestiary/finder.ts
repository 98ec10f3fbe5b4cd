import { dirname, isAbsolute, join } from "node:path";
import type { BestiaryFormat, BestiarySource, ColumnTitles } from "../../engine/bestiary-format.js";
import { Refusal, refusalOrRethrow } from "../../engine/refusal.js";
import type { ExpansionSite } from "../scenario/context.js";
import { validated } from "../scenario/validate.js";
import { Bestiary } from "./bestiary.js";
import { BuiltInList } from "./built-in.js";
import type { Conditions } from "./listing.js";
import { BestiaryFile } from "./file.js";
import { OwnGlossary } from "./own-glossary.js";

/** What a command says of bestiaries. */
export interface GivenBestiary {
  /** These come before the scenario's own. */
  readonly files: readonly (string | BestiarySource)[];
  /** For every file. */
  readonly columns?: ColumnTitles;
  /** Each key and value of `--where`. */
  readonly where?: Conditions;
}

/** Opens a scenario's bestiary, and caches it for the variations of that scenario. */
export class BestiaryFinder {
  private readonly known = new Map<string, Bestiary | Refusal>();

  constructor(
    private readonly format: BestiaryFormat,
    private readonly given: GivenBestiary,
  ) {}

  /** `written` is the value of the scenario's key. */
  bestiaryOf(written: unknown, site: ExpansionSite): Bestiary {
    const sources = [...this.given.files.map(sourceOf), ...this.sourcesIn(written, site)];
    const key = JSON.stringify(sources);
    const found = this.known.get(key) ?? attempt(() => this.open(sources, site));
    this.known.set(key, found);
    if (found instanceof Refusal) throw found;
    return found;
  }

  private sourcesIn(written: unknown, { file, sourceMap }: ExpansionSite): BestiarySource[] {
    const { bestiary = [] } = validated(this.format.naming, { bestiary: written }, sourceMap);
    const sources = [bestiary].flat().map(sourceOf);
    return sources.map((source) => ({ ...source, file: beside(file, source.file) }));
  }

  private open(sources: readonly BestiarySource[], { warn }: ExpansionSite): Bestiary {
    const files = sources.map(({ file, columns }) => {
      const source = { file, columns: { ...columns, ...this.given.columns } };
      return new BestiaryFile(source, this.format, warn);
    });
    const [entries, builtIn] = [files.map((file) => file.read()), BuiltInList.of(this.format)];
    const titles = sources.map(({ file }) => file);
    return new Bestiary(entries, titles, builtIn, new OwnGlossary(files, builtIn));
  }
}

/**
 * Returns a Refusal as a value, so that it is cached too and a large bad file is read only once.
 */
function attempt(open: () => Bestiary): Bestiary | Refusal {
  try {
    return open();
  } catch (error) {
    return new Refusal(refusalOrRethrow(error));
  }
}

function sourceOf(written: string | BestiarySource): BestiarySource {
  return typeof written === "string" ? { file: written } : written;
}

function beside(scenario: string | undefined, path: string): string {
  return scenario === undefined || isAbsolute(path) ? path : join(dirname(scenario), path);
}
