import type { BestiaryFighter } from "../../engine/bestiary-format.js";
import { unlessRefused } from "../attempt.js";
import type { ListEntry } from "../scenario/lists/list-entry.js";
import type { FighterReader } from "./fighter-reader.js";

/** By key, what is wrong with a row of this table that lacks it. */
export type Gaps = ReadonlyMap<string, string | undefined>;

type Reading = { fighter?: BestiaryFighter; error?: string };

export interface Entry {
  readonly name: string;
  readonly place: string;
  /** Undefined if the entry is invalid. */
  fighter(): BestiaryFighter | undefined;
  error(): string | undefined;
  /** What is wrong, if the entry lacks one of these keys by an oversight. */
  gapAmong(lacking: readonly string[]): string | undefined;
}

/** One monster of a file. It is read when first used, so only those in use must be valid. */
export class BestiaryEntry implements Entry {
  readonly name: string;
  readonly place: string;
  private reading?: Reading;

  constructor(
    private readonly written: ListEntry,
    private readonly reader: FighterReader,
    private readonly gaps: Gaps,
  ) {
    this.name = reader.nameOf(written);
    this.place = written.place;
  }

  fighter(): BestiaryFighter | undefined {
    return this.read().fighter;
  }

  error(): string | undefined {
    return this.read().error;
  }

  gapAmong(lacking: readonly string[]): string | undefined {
    const [gap] = lacking.flatMap((key) => this.gaps.get(key) ?? []);
    return gap && `${this.place}: ${gap}`;
  }

  private read(): Reading {
    return (this.reading ??= unlessRefused<Reading>(
      () => ({ fighter: this.reader.read(this.written) }),
      (error) => ({ error }),
    ));
  }
}
