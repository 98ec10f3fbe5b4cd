import type { ZodType } from "zod";

export interface SaveFormat<Data> {
  readonly version: number;
  /** Accepts data of this version or any earlier one, and converts it to the current version. */
  readonly schema: ZodType<Data>;
}

/** One game's saves. An operation that fails throws a Refusal, and changes no file. */
export interface Saves<Data> {
  list(): SaveEntry<Data>[];
  /** Accepts any name, and never overwrites another save. */
  create(name: string, data: Data): OpenSave<Data>;
  /** Refused while another process has it open. */
  open(id: string): OpenSave<Data>;
  /** Opens the backup as a new save. The unreadable file is not changed. */
  recover(id: string): OpenSave<Data>;
}

export type SaveEntry<Data> =
  | { readonly id: string; readonly data: Data }
  | { readonly id: string; readonly problem: string; readonly backup?: Data };

export interface OpenSave<Data> {
  /** The data at the time when the save was opened. */
  readonly data: Data;
  /** Atomic and durable: the whole save is on the disk when this returns. */
  write(data: Data): void;
  close(): void;
}
