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
  /** The key had no colon, inside braces. It may be the rest of a value that contains a comma. */
  readonly isBare?: boolean;
}

/** Names a line of a file. */
export type PlaceOf = (line: number) => string;

export function linesOf(path: string): PlaceOf {
  return (line) => `${path}, line ${line}`;
}

/** Receives a warning about input that is valid, but is probably not what the author meant. */
export type Warn = (message: string) => void;

/** Drops repeated warnings. A job such as a sweep reads one scenario many times. */
export function warningOnce(warn: Warn): Warn {
  const given = new Set<string>();
  return (message) => {
    if (!given.has(message)) warn(message);
    given.add(message);
  };
}
