import type { DataPath, Format } from "../../engine/format.js";
import type { Shape } from "./shape.js";
import type { SourceMap } from "./source-map.js";
import type { Warn } from "./source-node.js";

/** All that reading a game's scenarios takes. */
export interface ReadContext extends Format {
  readonly shape: Shape;
  readonly warn: Warn;
  /** Writes out short forms after reading, and again after each change. It may alter `data`. */
  expand?(data: unknown, site: ExpansionSite): unknown;
  /** Removes what `expand` kept for itself, just before validation. It may alter `data`. */
  complete?(data: unknown, site: ExpansionSite): unknown;
  /** The values for `--vary PATH=*` that only `expand` knows. */
  valuesAt?(data: unknown, path: DataPath, site: ExpansionSite): readonly string[] | undefined;
}

export interface ExpansionSite {
  readonly sourceMap: SourceMap;
  /** The scenario's file, if it has one. */
  readonly file?: string;
  readonly warn: Warn;
  /** What was last set. It is empty for a scenario as it was read. */
  readonly changed: DataPath;
}
