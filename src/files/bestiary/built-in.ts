import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { basename, dirname, join } from "node:path";
import { parse } from "yaml";
import type { ZodType } from "zod";
import type { BestiaryFighter, BestiaryFormat, Glossary } from "../../engine/bestiary-format.js";
import { cached } from "../../engine/cached.js";
import { validatedSource } from "../scenario/interpreter.js";
import { linesOf, type SourceNode } from "../scenario/source-node.js";
import { fromYaml } from "../scenario/syntax/from-yaml.js";
import { withVars } from "../scenario/vars.js";
import type { Entry } from "./entry.js";
import { keyOf, levelledIn } from "./names.js";

const DATA = join(
  dirname(createRequire(import.meta.url).resolve("blind-warrior/package.json")),
  "data",
);
const MOST_LEVEL = 20;

interface Index {
  readonly otherNames: Readonly<Record<string, string>>;
  readonly noEffect: Readonly<Record<string, readonly string[]>>;
}

/** The package's own monsters, classes, spells and traits. Each is a file, read when first used. */
export class BuiltInList implements Glossary {
  private static readonly lists = new WeakMap<BestiaryFormat, BuiltInList>();
  private readonly folders = new Map<string, Map<string, string>>();
  private readonly known = new Map<string, unknown>();

  private constructor(private readonly format: BestiaryFormat) {}

  static of(format: BestiaryFormat): BuiltInList {
    return cached(BuiltInList.lists, format, () => new BuiltInList(format));
  }

  monsters(): Entry[] {
    return [...this.filesIn("monsters").values()].map((file) => this.entryIn(file));
  }

  find(name: string): Entry | undefined {
    const monsters = this.filesIn("monsters");
    const file = monsters.get(keyOf(name)) ?? monsters.get(keyOf(this.otherName(name)));
    if (file) return this.entryIn(file);
    const { name: calling = "", level = 0 } = levelledIn(name) ?? {};
    const hero =
      level >= 1 && level <= MOST_LEVEL ? this.filesIn("classes").get(keyOf(calling)) : undefined;
    return hero === undefined ? undefined : this.entryIn(hero, level);
  }

  /** As the files spell them, so that none need be read. */
  namesIn(list: string): string[] {
    const played = [...this.filesIn(list).values()].map((file) =>
      basename(file, ".yaml").replaceAll("-", " "),
    );
    return [...played, ...(this.readIndex().noEffect[list] ?? [])];
  }

  definition(list: string, name: string): unknown {
    if (list === "summons") return this.find(name)?.fighter();
    const [file, schema] = [this.filesIn(list).get(keyOf(name)), this.format.definitions[list]];
    return file && schema && this.read(file, schema);
  }

  hasNoEffect(list: string, name: string): boolean {
    return this.readIndex().noEffect[list]?.some((idle) => keyOf(idle) === keyOf(name)) ?? false;
  }

  table(name: string): unknown {
    const file = join(DATA, `${name}.yaml`);
    return cached(this.known, file, (): unknown => parse(readFileSync(file, "utf8")));
  }

  private otherName(name: string): string {
    const names = Object.entries(this.readIndex().otherNames);
    return names.find(([other]) => keyOf(other) === keyOf(name))?.[1] ?? "";
  }

  private entryIn(file: string, level?: number): Entry {
    const fighter = (): BestiaryFighter => this.read(file, this.format.schema, level);
    return new BuiltInEntry(fighter, shown(file));
  }

  private read<Data>(file: string, schema: ZodType<Data>, level?: number): Data {
    const read = (): Data => validatedSource(schema, sourceIn(file, level));
    return cached(this.known, `${file} ${level}`, read) as Data;
  }

  private filesIn(folder: string): Map<string, string> {
    return cached(this.folders, folder, () => {
      const names = readdirSync(join(DATA, folder)).sort();
      return new Map(
        names.map((name) => [keyOf(basename(name, ".yaml")), join(DATA, folder, name)]),
      );
    });
  }

  private readIndex(): Index {
    return this.table("index") as Index;
  }
}

/** The data is checked before it ships, so an entry has no error and no gap. */
class BuiltInEntry implements Entry {
  constructor(
    readonly fighter: () => BestiaryFighter,
    readonly place: string,
  ) {}

  get name(): string {
    return this.fighter().name;
  }

  error(): undefined {}

  gapAmong(): undefined {}
}

function sourceIn(file: string, level?: number): SourceNode {
  const node = fromYaml(readFileSync(file, "utf8"), linesOf(shown(file)));
  if (level === undefined) return node;
  const hero = withVars(node, new Map([["level", String(level)]]));
  return "entries" in hero
    ? { ...hero, entries: hero.entries.filter(({ key }) => key !== "vars") }
    : hero;
}

function shown(file: string): string {
  return `data/${basename(dirname(file))}/${basename(file)}`;
}
