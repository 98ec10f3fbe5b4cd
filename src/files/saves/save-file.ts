import { readFileSync, statSync } from "node:fs";
import { refuse } from "../../engine/refusal.js";
import { onDisk } from "../disk.js";
import type { Envelope } from "./envelope.js";

const MOST_MEGABYTES = 8;
const MOST_BYTES = MOST_MEGABYTES * 2 ** 20;

/** A file's text that is known to be a good save, and the data in it. */
export interface Copy<Data> {
  readonly text: string;
  readonly data: Data;
}

/** One file: a save, or its backup. */
export class SaveFile<Data> {
  constructor(
    readonly path: string,
    private readonly envelope: Envelope<Data>,
  ) {}

  read(): Copy<Data> {
    return onDisk(`${this.path} cannot be read`, () => {
      const text = this.text();
      return { text, data: this.envelope.unwrap(text, this.path) };
    });
  }

  /**
   * Serializes the data and checks that it loads again, so that bad data never replaces a good
   * save.
   */
  copyOf(data: Data): Copy<Data> {
    const text = this.envelope.wrap(data);
    const subject = `What was to be saved in ${this.path}`;
    checkSize(Buffer.byteLength(text), subject);
    return { text, data: this.envelope.unwrap(text, subject) };
  }

  private text(): string {
    const stats = statSync(this.path);
    if (!stats.isFile()) refuse(`${this.path} cannot be read: it is not a file.`);
    checkSize(stats.size, this.path);
    return decoded(readFileSync(this.path), this.path);
  }
}

function checkSize(bytes: number, file: string): void {
  if (bytes > MOST_BYTES) refuse(`${file} is too large: a save is at most ${MOST_MEGABYTES} MB.`);
}

function decoded(bytes: Buffer, file: string): string {
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    return refuse(`${file} is damaged: it is not UTF-8 text.`);
  }
}
