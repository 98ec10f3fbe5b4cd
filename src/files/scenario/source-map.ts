import type { DataPath } from "../../engine/format.js";

/** Where each value of a scenario came from: a line of a file, or a `--set`. */
export class SourceMap {
  private readonly byPath: Map<string, string>;

  constructor(
    private readonly whole: string,
    known?: SourceMap,
  ) {
    this.byPath = new Map(known?.byPath);
  }

  copy(): SourceMap {
    return new SourceMap(this.whole, this);
  }

  note(path: DataPath, place: string): void {
    this.byPath.set(path.join("\n"), place);
  }

  /** Whether the user wrote this very value, which did not come from a default or a bestiary. */
  has(path: DataPath): boolean {
    return this.byPath.has(path.join("\n"));
  }

  /** A missing value gets the place of whatever should have held it. */
  of(path: DataPath): string {
    if (path.length === 0) return this.whole;
    return this.byPath.get(path.join("\n")) ?? this.of(path.slice(0, -1));
  }
}
