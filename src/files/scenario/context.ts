import type { ColumnTitles } from "../../engine/bestiary-format.js";
import type { DataPath, Format } from "../../engine/format.js";
import type { Shape } from "./shape.js";
import type { SourceMap } from "./source-map.js";
import type { Warn } from "./source-node.js";

/** Everything needed to read a game's scenarios. */
export interface ReadContext extends Format {
  readonly shape: Shape;
  readonly warn: Warn;
  /** For a scenario that is a table. */
  readonly columns?: ColumnTitles;
  readonly expansion?: Expansion;
}

/** Fills a scenario in from elsewhere. `expand` and `complete` may alter `data`. */
export interface Expansion {
  /** Writes out short forms after reading, and again after each change. */
  expand(data: unknown, site: ExpansionSite): unknown;
  /** Removes the bookkeeping that `expand` added, just before validation. */
  complete(data: unknown, site: ExpansionSite): unknown;
  /** What `from` may name, for `--vary from=*`. */
  entries(data: unknown, site: ExpansionSite): readonly { name: string; fighter(): unknown }[];
  /** The names that are not among those, because something of them is left out. */
  skipped(data: unknown, site: ExpansionSite): readonly string[];
}

export interface ExpansionSite {
  readonly sourceMap: SourceMap;
  /** The scenario's file, if it has one. */
  readonly file?: string;
  readonly warn: Warn;
  /** The paths that were set last. */
  readonly changed: readonly DataPath[];
}
