import type { Glossary } from "../../../engine/bestiary-format.js";
import type { DataPath, FormatWarning } from "../../../engine/format.js";
import { isRecord } from "../../../engine/record.js";
import { nearest, nearMiss, quoted } from "../../../text/spelling.js";
import { isReference } from "../language/definitions.js";
import { CONDITIONS, normalizeWord } from "../language/words.js";

type Data = Record<string, unknown>;
type List = "traits" | "spells" | "summons";

/** Where a name is used. Under the SRD's rules, a status may be a known one too. */
interface Use {
  readonly path: DataPath;
  readonly isSrd: boolean;
}

const SINGULAR = { traits: "trait", spells: "spell", summons: "fighter" };

/**
 * Copies each definition that a scenario names and lacks into it, before it is validated. A
 * recording then holds all that it used, and does not change when the built-in list does.
 */
export class Borrowing {
  private readonly flaws: FormatWarning[] = [];

  constructor(
    private readonly scenario: Data,
    private readonly glossary: Glossary,
    private readonly cast: readonly unknown[],
  ) {}

  /** Gives each name that stands for nothing. */
  borrow(): FormatWarning[] {
    const rules = isRecord(this.scenario.rules) ? this.scenario.rules : {};
    const byCast =
      rules.preset === undefined && this.cast.some((one) => isRecord(one) && one.system === "srd");
    const isSrd = byCast || rules.preset === "srd" || rules.system === "srd";
    for (const [key, value] of Object.entries(this.scenario))
      this.walk(value, { path: [key], isSrd });
    return this.flaws;
  }

  private walk(value: unknown, { path, isSrd }: Use): void {
    if (typeof value !== "object" || value === null) return;
    const use = { path, isSrd: isSrd || (isRecord(value) && value.system === "srd") };
    if (isRecord(value)) this.visit(value, use);
    for (const [key, inner] of Object.entries(value))
      this.walk(inner, { ...use, path: [...path, Array.isArray(value) ? Number(key) : key] });
  }

  private visit(data: Data, { path, isSrd }: Use): void {
    for (const list of ["traits", "spells"] as const)
      if (Array.isArray(data[list])) data[list] = this.played(list, data[list], [...path, list]);
    if (isRecord(data.summon)) this.need("summons", nameIn(data.summon), [...path, "summon"]);
    if (data.status !== undefined && isSrd) this.visitStatus(data.status, [...path, "status"]);
  }

  /** The entries of a list, without those that are known to change nothing in a fight. */
  private played(list: List, entries: readonly unknown[], path: DataPath): unknown[] {
    return entries.filter((entry, at) => {
      const name = nameIn(entry);
      if (!namesOnly(list, entry) || this.has(list, name)) return true;
      if (this.glossary.hasNoEffect(list, name)) return false;
      this.need(list, name, [...path, at]);
      return true;
    });
  }

  /** A status may be a mere mark, so only a slip for a condition is refused. */
  private visitStatus(status: unknown, path: DataPath): void {
    const name = normalizeWord(nameIn(status));
    if (!CONDITIONS.includes(name) && !namesOnly("traits", status)) return;
    const meant = this.fetch("traits", name, path) ? undefined : nearMiss(name, CONDITIONS);
    if (meant)
      this.flaws.push({
        path,
        message: `${quoted(name)} is no condition; the nearest is ${quoted(meant)}`,
      });
  }

  private need(list: List, name: string, path: DataPath): void {
    if (name === "" || name.includes("$") || this.fetch(list, name, path)) return;
    const listed = this.glossary.namesIn(list === "summons" ? "monsters" : list);
    const meant = nearest(name, [...this.own(list).map(nameIn), ...listed]);
    const message = `${quoted(name)} is no known ${SINGULAR[list]}; the nearest is ${meant}`;
    this.flaws.push({ path, message });
  }

  /** The copy keeps the name that it was asked for by, which may be a plural or another name. */
  private fetch(list: List, name: string, path: DataPath): boolean {
    const found = this.has(list, name) || this.glossary.definition(list, name);
    if (!isRecord(found)) return found === true;
    const isSame = normalizeWord(nameIn(found)) === normalizeWord(name);
    const copy = { ...structuredClone(found), name: isSame ? found.name : name };
    this.scenario[list] = [...listIn(this.scenario[list]), copy];
    this.walk(copy, { path, isSrd: true });
    return true;
  }

  private has(list: List, name: string): boolean {
    return this.own(list).some((entry) => normalizeWord(nameIn(entry)) === normalizeWord(name));
  }

  private own(list: List): unknown[] {
    return list === "summons"
      ? [...listIn(this.scenario.summons), ...this.cast]
      : listIn(this.scenario[list]);
  }
}

function listIn(value: unknown): unknown[] {
  return Array.isArray(value) ? value : [];
}

function nameIn(entry: unknown): string {
  const name = isRecord(entry) ? entry.name : entry;
  return typeof name === "string" ? name : "";
}

/** A spell that gives its own level is whole by itself. */
function namesOnly(list: List, entry: unknown): boolean {
  if (!isRecord(entry)) return typeof entry === "string";
  return list === "spells"
    ? entry.spell === undefined
    : entry.with !== undefined || isReference(entry);
}
