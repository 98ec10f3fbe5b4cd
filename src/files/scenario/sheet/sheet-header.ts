import { refuse } from "../../../engine/refusal.js";
import { nearMiss, normalizeKey, quoted } from "../../../text/spelling.js";
import { listed } from "../../../text/words.js";
import { placeOf, type SourceTable } from "../tables/table.js";
import type { SheetRules } from "./sheet-rules.js";

export interface SheetColumn {
  readonly at: number;
  readonly title: string;
  /** Empty if the format does not know the title. */
  readonly key: string;
}

/** Finds the key of each column of a table. */
export class SheetHeader {
  private readonly all: readonly SheetColumn[];
  private readonly missingKeys: readonly string[];
  private readonly place: string;

  constructor(
    private readonly table: SourceTable,
    private readonly rules: SheetRules,
  ) {
    const titles = table.header.cells;
    this.all = titles.map((title, at) => ({ at, title, key: rules.keyOfTitle(title) ?? "" }));
    this.missingKeys = rules.keys().filter((key) => !this.all.some((one) => one.key === key));
    this.place = placeOf(table, table.header);
  }

  /** One for each key that the table gives. */
  columns(): SheetColumn[] {
    const known = this.all.filter((column) => this.isTaken(column));
    this.all.forEach((column) => this.check(column));
    const { column, keys } = this.rules.layout;
    if (known.some(({ key }) => key === column)) return known;
    const purpose = `It says what each row is: ${listed(Object.keys(keys), "or")}.`;
    return refuse(`${this.place}: the column ${column} is missing. ${purpose}`);
  }

  warnings(): string[] {
    const ignored = this.all.filter((column) => !this.isTaken(column));
    const shown = ignored.filter((column) => column.title || this.cellsOf(column).length > 0);
    return shown.map((column) => `${this.place}: the column ${this.whyIgnored(column)}`);
  }

  private isTaken(column: SheetColumn): boolean {
    return column.key !== "" && this.bestFor(column.key) === column;
  }

  private bestFor(key: string): SheetColumn | undefined {
    const rivals = this.all.filter((column) => column.key === key);
    const rank = ({ title }: SheetColumn): number => this.rules.rankOf(title);
    const reserved = rivals.find(({ title }) => this.rules.isReserved(title));
    return reserved ?? rivals.sort((a, b) => rank(a) - rank(b))[0];
  }

  private check(column: SheetColumn): void {
    const { title, key } = column;
    const isSecond = key && !this.isTaken(column) && this.rules.isReserved(title);
    if (isSecond) refuse(`${this.place}: two columns give the ${key}.`);
    const meant = key ? undefined : this.missingKeyLike(column);
    if (!meant || !this.rules.isReserved(meant)) return;
    refuse(`${this.place}: unknown column ${quoted(title)}; did you mean ${meant}?`);
  }

  /** Checks the cells as well as the title: `Size` is one letter from `side`, but is not a typo. */
  private missingKeyLike(column: SheetColumn): string | undefined {
    const alike = this.missingKeys.filter((key) => this.resembles(column.title, key));
    return alike.find((key) => this.cellsOf(column).some((cell) => this.rules.couldBe(cell, key)));
  }

  /**
   * A longer title (`Attack roll`) matches only a key whose cells can be checked, so not a text
   * key.
   */
  private resembles(title: string, key: string): boolean {
    const isLonger = normalizeKey(title).startsWith(key) && !this.rules.couldBe("", key);
    return isLonger || nearMiss(title, [key]) !== undefined;
  }

  private whyIgnored(column: SheetColumn): string {
    const { at, title, key } = column;
    if (!title) return `${at + 1}, which has no title, is not known, and is ignored.`;
    const rival = key ? this.bestFor(key) : undefined;
    if (rival)
      return `${quoted(title)} is ignored, because ${quoted(rival.title)} gives the ${key}.`;
    const meant = this.missingKeyLike(column);
    return `${quoted(title)} is not known, and is ignored${meant ? `; did you mean ${meant}?` : "."}`;
  }

  private cellsOf({ at }: SheetColumn): string[] {
    return this.table.rows.map(({ cells }) => cells[at] ?? "").filter(Boolean);
  }
}
