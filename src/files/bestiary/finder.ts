import { dirname, isAbsolute, join } from "node:path";
import type { BestiaryFormat, BestiarySource, ColumnTitles } from "../../engine/bestiary-format.js";
import { cached } from "../../engine/cached.js";
import { isRecord } from "../../engine/record.js";
import { refuse } from "../../engine/refusal.js";
import { unlessRefused } from "../attempt.js";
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
  /** A refusal's message is kept too, so that a large bad file is read only once. */
  private readonly known = new Map<string, Bestiary | string>();

  constructor(
    private readonly format: BestiaryFormat,
    private readonly given: GivenBestiary,
  ) {}

  bestiaryOf(scenario: unknown, site: ExpansionSite): Bestiary {
    const sources = [...this.given.files.map(sourceOf), ...this.sourcesIn(scenario, site)];
    const found = cached(this.known, JSON.stringify(sources), () =>
      unlessRefused<Bestiary | string>(() => this.open(sources, site), String),
    );
    return typeof found === "string" ? refuse(found) : found;
  }

  private sourcesIn(scenario: unknown, { file, sourceMap }: ExpansionSite): BestiarySource[] {
    const written = isRecord(scenario) ? scenario.bestiary : undefined;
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

function sourceOf(written: string | BestiarySource): BestiarySource {
  return typeof written === "string" ? { file: written } : written;
}

function beside(scenario: string | undefined, path: string): string {
  return scenario === undefined || isAbsolute(path) ? path : join(dirname(scenario), path);
}
