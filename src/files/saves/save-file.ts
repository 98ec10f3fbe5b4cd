import { isUtf8 } from "node:buffer";
import { readFileSync, statSync } from "node:fs";
import * as z from "zod";
import { refuse } from "../../engine/refusal.js";
import type { SaveFormat } from "../../engine/saves.js";
import { onDisk } from "../disk.js";
import { parsedJson } from "../json.js";
import { complaint } from "../scenario/complaints.js";

const MARK = "blind-warrior-save";
const MOST_MEGABYTES = 8;
const LONGEST_CAUSE = 200;

/** A game's format of saves, with its name. */
export type SaveKind<Data> = SaveFormat<Data> & { readonly game: string };

/** A file's text that is known to be a good save, and the data in it. */
export interface Copy<Data> {
  readonly text: string;
  readonly data: Data;
}

/** A save, or its backup: a game's data inside JSON that says what it is. */
export class SaveFile<Data> {
  constructor(
    readonly path: string,
    private readonly kind: SaveKind<Data>,
  ) {}

  read(): Copy<Data> {
    return onDisk(`${this.path} cannot be read`, () => this.loaded(this.text(), this.path));
  }

  /** The text is loaded again, so that bad data never replaces a good save. */
  copyOf(data: Data): Copy<Data> {
    const { game, version } = this.kind;
    const text = `${JSON.stringify({ format: MARK, game, version, data }, null, 2)}\n`;
    const subject = `What was to be saved in ${this.path}`;
    checkSize(Buffer.byteLength(text), subject);
    return this.loaded(text, subject);
  }

  private text(): string {
    const stats = statSync(this.path);
    if (!stats.isFile()) refuse(`${this.path} cannot be read: it is not a file.`);
    checkSize(stats.size, this.path);
    const bytes = readFileSync(this.path);
    if (!isUtf8(bytes)) refuse(`${this.path} is damaged: it is not UTF-8 text.`);
    return new TextDecoder().decode(bytes);
  }

  /** Throws a Refusal that opens with `file`. */
  private loaded(text: string, file: string): Copy<Data> {
    const contents = parsedJson(text, file);
    const { version } = checked(headerOf(this.kind.game), contents, file);
    if (version > this.kind.version) refuse(this.tooNew(version, file));
    return { text, data: checked(z.object({ data: this.kind.schema }), contents, file).data };
  }

  private tooNew(version: number, file: string): string {
    const versions = `it is version ${version}, and this release reads up to ${this.kind.version}`;
    return `${file} was saved by a newer Blind Warrior: ${versions}. Update the game to load it.`;
  }
}

function headerOf(game: string): z.ZodType<{ version: number }> {
  return z.object({ format: z.literal(MARK), game: z.literal(game), version: z.int().min(1) });
}

function checkSize(bytes: number, file: string): void {
  if (bytes > MOST_MEGABYTES * 2 ** 20)
    refuse(`${file} is too large: a save is at most ${MOST_MEGABYTES} MB.`);
}

function checked<Value>(schema: z.ZodType<Value>, contents: unknown, file: string): Value {
  const verdict = schema.safeParse(contents, { error: complaint });
  if (verdict.success) return verdict.data;
  const [{ path, message }] = verdict.error.issues as [z.core.$ZodIssue];
  const cause = `${z.core.toDotPath(path) || "the top level"}: ${message}`;
  return refuse(`${file} is damaged at ${cause.slice(0, LONGEST_CAUSE)}.`);
}
