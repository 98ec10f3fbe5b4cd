import type * as z from "zod";

/** One key of the language: its line in the manual and in an editor, and what may stand there. */
export interface Key<Spec = never> {
  readonly about: string;
  /** The key is always optional. */
  readonly schema: (kit: SchemaKit) => z.ZodType;
  /** Says why the key cannot work with the other keys of its entry, if it cannot. */
  readonly problem?: (spec: Spec) => string | false | undefined;
}

/** Passed in, so that a plain battle never loads zod and a module need not install it. */
export interface SchemaKit {
  readonly z: typeof z;
  readonly name: z.ZodString;
  /** A list of names. */
  readonly names: z.ZodType;
  readonly dice: z.ZodString;
  /** Dice or a formula, for an amount that is never under 0. */
  readonly roll: z.ZodString;
  readonly damage: z.ZodString;
  readonly percentage: z.ZodString;
  /** From -1,000 to 1,000, as for `attack`. */
  readonly modifier: z.ZodNumber;
  /** From 0 to 1,000,000,000. */
  readonly amount: z.ZodNumber;
  /** Such a number, or dice, or a formula. */
  readonly formula: (number?: z.ZodNumber) => z.ZodType;
  readonly step: z.ZodType;
  readonly status: z.ZodType;
  /** Text that `read` accepts. Its Refusal becomes the message. */
  readonly text: (read: (text: string) => unknown) => z.ZodString;
}

type Numbered<Table> = {
  readonly [Name in keyof Table]: Table[Name] & { at: number; key: string };
};

/**
 * Gives each entry its key and its place, by which a creature's rules are indexed. Every blow reads
 * these, so `blank` gives all entries one shape, and the table keeps that of its literal.
 */
export function numbered<Table extends Record<string, object>>(
  table: Table,
  blank: object = {},
): Numbered<Table> {
  const copy: Record<string, object> = { ...table };
  Object.keys(table).forEach((key, at) => (copy[key] = { at, key, ...blank, ...table[key] }));
  return copy as Numbered<Table>;
}

export function hasKey(spec: object, key: string): boolean {
  return Reflect.get(spec, key) !== undefined;
}

export function strayKeys(spec: object, known: readonly string[]): string[] {
  return Object.keys(spec).filter((key) => hasKey(spec, key) && !known.includes(key));
}

/** The entries of a table whose keys this part of a scenario has. */
export function usedIn<Entry>(spec: object, table: Readonly<Record<string, Entry>>): Entry[] {
  return Object.entries(table).flatMap(([key, entry]) => (hasKey(spec, key) ? [entry] : []));
}
