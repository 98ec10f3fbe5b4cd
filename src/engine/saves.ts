import type { ZodType } from "zod";

export interface SaveFormat<Data> {
  readonly version: number;
  /** Accepts the data of this version and of every earlier one, and gives today's. */
  readonly schema: ZodType<Data>;
}

/** One game's saves. Whatever cannot be done is a Refusal, and changes no file. */
export interface Saves<Data> {
  list(): SaveEntry<Data>[];
  /** A new save. Any name is safe, and none overwrites another save. */
  create(name: string, data: Data): OpenSave<Data>;
  /** Refused while another process has it open. */
  open(id: string): OpenSave<Data>;
  /** Goes on from the last good copy, as a new save. The unreadable file is left as it is. */
  recover(id: string): OpenSave<Data>;
}

export type SaveEntry<Data> =
  | { readonly id: string; readonly data: Data }
  | { readonly id: string; readonly problem: string; readonly backup?: Data };

export interface OpenSave<Data> {
  /** As it was when opened. */
  readonly data: Data;
  /** All or nothing, and on the disk when it returns. */
  write(data: Data): void;
  close(): void;
}
