/** A value as its author wrote it, in any format, with the place to name when it is wrong. */
export type SourceNode = { readonly place: string } & (
  | SourceText
  | { readonly items: readonly SourceNode[] }
  | { readonly entries: readonly SourceEntry[] }
);

export interface SourceText {
  readonly text: string | null;
  /** A table's cell or an option's value, where a list or a mapping is written in YAML's brackets. */
  readonly isInline?: boolean;
  /** A YAML tag that stood before it, such as `!dice`. */
  readonly tag?: string;
}

export interface SourceEntry {
  readonly key: string;
  readonly place: string;
  readonly value: SourceNode;
  /** Written with no colon, inside braces: perhaps the rest of a value that has a comma. */
  readonly isBare?: boolean;
}

/** Names a line of a file. */
export type PlaceOf = (line: number) => string;

export function linesOf(path: string): PlaceOf {
  return (line) => `${path}, line ${line}`;
}

/** Receives what is allowed, but is probably not what was meant. */
export type Warn = (message: string) => void;
