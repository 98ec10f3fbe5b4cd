import { refuse } from "../../../engine/refusal.js";
import { normalizeKey, quoted } from "../../../text/spelling.js";
import { listed } from "../../../text/words.js";
import { isNoneMark } from "../scalars.js";
import { type ColumnChoices, columnOption, SKIP } from "../tables/column-choices.js";
import { cellsAt, holdsNumbers, placeOf, type SourceTable } from "../tables/table.js";
import type { SheetRules } from "./sheet-rules.js";

export interface SheetColumn {
  readonly at: number;
  readonly title: string;
  /** Empty if the format does not know the title. */
  readonly key: string;
}

/** These may stand over a count as well as over the numbers of the rows. */
const NUMBERING = /^(#|n[or]\.?|number|row|unnamed.*|)$/i;

/** Finds the key of each column of a table, and refuses a column that it would be wrong to ignore. */
export class SheetHeader {
  private readonly all: readonly SheetColumn[];
  private readonly place: string;

  constructor(
    private readonly table: SourceTable,
    private readonly rules: SheetRules,
    private readonly choices: ColumnChoices,
  ) {
    this.all = table.header.cells.flatMap((title, at) => this.columnAt(at, title));
    this.place = placeOf(table, table.header);
  }

  /** One for each key that the table gives. */
  columns(): SheetColumn[] {
    const read = this.all.filter((column) => column.key && this.bestFor(column.key) === column);
    const problems = this.all.flatMap((column) => this.problemOf(column) ?? []);
    if (problems.length > 0) refuse(problems.slice(0, 20).join("\n"));
    const { column, keys } = this.rules.layout;
    if (read.some(({ key }) => key === column)) return read;
    const purpose = `It says what each row is: ${listed(Object.keys(keys), "or")}.`;
    return refuse(`${this.place}: the column ${column} is missing. ${purpose}`);
  }

  private columnAt(at: number, title: string): SheetColumn[] {
    const meaning = this.choices.meaningOf(title);
    if (meaning === SKIP && this.choices.has(title)) return [];
    return [{ at, title, key: this.rules.keyOfTitle(meaning) ?? "" }];
  }

  private bestFor(key: string): SheetColumn | undefined {
    const rivals = this.all.filter((column) => column.key === key);
    const chosen = rivals.find(({ title }) => this.choices.has(title));
    return (
      chosen ?? rivals.sort((a, b) => this.rules.rankOf(a.title) - this.rules.rankOf(b.title))[0]
    );
  }

  private problemOf(column: SheetColumn): string | undefined {
    const best = column.key ? this.bestFor(column.key) : undefined;
    if (best === column) return this.misfitIn(column);
    const cause = best ? this.rivalry(column, best) : this.whyUnknownMatters(column);
    return cause && `${this.place}: ${cause}`;
  }

  private misfitIn({ at, title, key }: SheetColumn): string | undefined {
    const isOwnTitle = normalizeKey(title) === key && !this.choices.has(title);
    const misfit = isOwnTitle ? this.rules.layout.misfits?.[key] : undefined;
    const isMisfit = (cell = ""): unknown => !isNoneMark(cell) && misfit?.pattern.test(cell);
    const row = this.table.rows.find(({ cells }) => isMisfit(cells[at]));
    const cause = `${quoted(row?.cells[at] ?? "")} ${misfit?.cause}. ${remedies(title, "KEY")}`;
    return row && `${placeOf(this.table, row)}: ${cause}`;
  }

  /** A second column for a key is harmless if it adds nothing, or only another name. */
  private rivalry({ at, title, key }: SheetColumn, best: SheetColumn): string | undefined {
    const differs = this.table.rows.some(({ cells }) => cells[at] && cells[at] !== cells[best.at]);
    const isSettled = this.choices.has(best.title) !== this.choices.has(title);
    if (!differs || isSettled || (key === "name" && title !== best.title)) return undefined;
    const both = `two columns give the ${key}: ${quoted(best.title)} and ${quoted(title)}`;
    return `${both}. Say which, as with ${columnOption(key, title)}`;
  }

  private whyUnknownMatters({ at, title }: SheetColumn): string | undefined {
    const cells = cellsAt(this.table, at);
    const { layout } = this.rules;
    if (NUMBERING.test(title) ? countsUp(cells) : layout.isDescriptive?.(title)) return undefined;
    const missing = this.rules.keys().filter((key) => !this.all.some((one) => one.key === key));
    const meant = this.rules.keyLike(title, cells, missing);
    if (meant)
      return `unknown column ${quoted(title)}; did you mean ${meant}? ${remedies(title, meant)}`;
    return holdsNumbers(cells) ? this.unreadNumbers(title, at) : undefined;
  }

  private unreadNumbers(title: string, at: number): string {
    if (!title) return `column ${at + 1} holds numbers, and has no title. Give it one.`;
    const { exampleKey = "KEY" } = this.rules.layout;
    const cause = `unknown column ${quoted(title)}, whose numbers may decide the game`;
    return `${cause}. ${remedies(title, exampleKey)}`;
  }
}

function remedies(title: string, key: string): string {
  const reading = `To read it, name its key, as in ${columnOption(key, title)}`;
  return `${reading}. To leave it out, add ${columnOption(SKIP, title)}`;
}

function countsUp(cells: readonly string[]): boolean {
  return [0, 1].some((first) => cells.every((cell, at) => parseInt(cell) === first + at));
}
