import type { BestiaryFighter } from "../../engine/bestiary-format.js";
import { refusalOrRethrow } from "../../engine/refusal.js";
import type { ListEntry } from "../scenario/lists/list-entry.js";
import type { FighterReader } from "./fighter-reader.js";

/** What the entries of one file share. */
export interface EntryOrigin {
  readonly file: string;
  /** The usual keys for which its table has no column. */
  readonly missingKeys: readonly string[];
}

/** One monster of a file. It is read when first used, so only those in use must be valid. */
export class BestiaryEntry {
  readonly name: string;
  readonly place: string;
  private reading?: { fighter?: BestiaryFighter; error?: string };

  constructor(
    private readonly written: ListEntry,
    private readonly reader: FighterReader,
    readonly origin: EntryOrigin,
  ) {
    this.name = reader.nameOf(written);
    this.place = written.place;
  }

  /** Returns undefined if the entry is invalid. */
  fighter(): BestiaryFighter | undefined {
    return (this.reading ??= this.read()).fighter;
  }

  error(): string | undefined {
    return (this.reading ??= this.read()).error;
  }

  private read(): { fighter?: BestiaryFighter; error?: string } {
    try {
      return { fighter: this.reader.read(this.written) };
    } catch (error) {
      return { error: refusalOrRethrow(error) };
    }
  }
}
