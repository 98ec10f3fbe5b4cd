import { Refusal, refusalOf } from "../../../engine/refusal.js";
import type { ReadContext } from "../context.js";
import { Draft } from "../draft.js";
import { Interpreter } from "../interpreter.js";
import { SourceMap } from "../source-map.js";
import { InvalidData } from "../validate.js";
import type { Sheet } from "./sheet.js";
import type { SheetColumn } from "./sheet-header.js";

type Causes = ReadonlyMap<SheetColumn, string>;

const silence = (): null => null;

/**
 * Finds columns whose title is a key of the format (such as `actions`) but whose cells mean
 * something else. Returns each with the error that reading it would cause.
 */
export function unfitColumns(sheet: Sheet, context: ReadContext, path: string): Causes {
  // Each trial reads the whole table, so a long one is tried on a few of its rows first.
  const sample = sheet.sample();
  const early: Causes = sample ? new ColumnTrials(sample, context, path).find() : new Map();
  const rest = sheet.without([...early.keys()]);
  return new Map([...early, ...new ColumnTrials(rest, context, path).find()]);
}

/** Tries a table with and without its unreserved columns. */
class ColumnTrials {
  private readonly causes = new Map<SheetColumn, string>();

  constructor(
    private readonly sheet: Sheet,
    private readonly context: ReadContext,
    private readonly path: string,
  ) {}

  find(): Causes {
    for (const column of this.kept()) this.drop(column, this.sheet.misfitIn(column));
    if (this.kept().length === 0 || !this.refusalWithout([])) return this.causes;
    this.dropUnreadable();
    this.dropInvalid();
    if (this.refusalWithout([]) && !this.refusalWithout(this.kept())) this.dropConflicting();
    return this.causes;
  }

  private dropUnreadable(): void {
    const all = this.sheet.unreserved();
    if (!this.interpretWithout([]) || this.interpretWithout(all)) return;
    for (const column of this.kept()) {
      this.drop(column, this.interpretWithout(all.filter((other) => other !== column)));
    }
  }

  /** A required column is kept even if it is invalid, so that the user sees its error. */
  private dropInvalid(): void {
    const refusal = this.refusalWithout([]);
    for (const column of this.kept().filter(({ key }) => mistakeIn(refusal, key))) {
      const isNeeded = mistakeIn(this.refusalWithout([column]), column.key);
      if (!isNeeded) this.drop(column, mistakeIn(refusal, column.key));
    }
  }

  /** Adds the unreserved columns one at a time, and drops each that makes the table invalid. */
  private dropConflicting(): void {
    const candidates = this.kept();
    candidates.forEach((column, at) => {
      this.drop(column, this.refusalWithout(candidates.slice(at + 1))?.message.split("\n")[0]);
    });
  }

  private kept(): SheetColumn[] {
    return this.sheet.unreserved().filter((column) => !this.causes.has(column));
  }

  private drop(column: SheetColumn, cause?: string): void {
    if (cause !== undefined) this.causes.set(column, cause);
  }

  private interpretWithout(columns: readonly SheetColumn[]): string | undefined {
    const interpreter = new Interpreter(new SourceMap(this.path), silence);
    const sheet = this.sheet.without(columns);
    return refusalOf(() => interpreter.read(sheet.node(silence), this.context.shape, []));
  }

  private refusalWithout(columns: readonly SheetColumn[]): Refusal | undefined {
    const sheet = this.sheet.without([...this.causes.keys(), ...columns]);
    const quiet = { ...this.context, warn: silence, objections: undefined };
    return refusalFrom(() => Draft.ofSource(sheet.node(silence), quiet, this.path).finish());
  }
}

function mistakeIn(refusal: Refusal | undefined, key: string): string | undefined {
  return refusal instanceof InvalidData ? refusal.mistakeIn(key) : undefined;
}

function refusalFrom(attempt: () => unknown): Refusal | undefined {
  try {
    attempt();
    return undefined;
  } catch (error) {
    if (error instanceof Refusal) return error;
    throw error;
  }
}
