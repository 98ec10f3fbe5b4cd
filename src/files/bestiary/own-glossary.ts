import type { Glossary } from "../../engine/bestiary-format.js";
import { cached } from "../../engine/cached.js";
import type { BestiaryFile } from "./file.js";
import { keyOf } from "./names.js";

type Named = Readonly<{ name?: string }>;

/** The traits and spells of a user's files, and behind them the built-in ones. */
export class OwnGlossary implements Glossary {
  private readonly lists = new Map<string, readonly Named[]>();

  constructor(
    private readonly files: readonly BestiaryFile[],
    private readonly builtIn: Glossary,
  ) {}

  namesIn(list: string): string[] {
    return [...this.own(list).map(({ name = "" }) => name), ...this.builtIn.namesIn(list)];
  }

  definition(list: string, name: string): unknown {
    return this.find(list, name) ?? this.builtIn.definition(list, name);
  }

  hasNoEffect(list: string, name: string): boolean {
    return !this.find(list, name) && this.builtIn.hasNoEffect(list, name);
  }

  table(name: string): unknown {
    return this.builtIn.table(name);
  }

  private find(list: string, name: string): Named | undefined {
    return this.own(list).find((one) => keyOf(one.name ?? "") === keyOf(name));
  }

  private own(list: string): readonly Named[] {
    return cached(this.lists, list, () => this.files.flatMap((file) => file.definitions(list)));
  }
}
