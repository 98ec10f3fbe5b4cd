import { existsSync } from "node:fs";
import { join } from "node:path";
import type { SaveEntry } from "../../engine/saves.js";
import { onDisk } from "../disk.js";
import { ifPossible, unlessRefused } from "../attempt.js";
import { replaceFiles } from "../replace-files.js";
import { type Copy, SaveFile, type SaveKind } from "./save-file.js";

export class Occupied extends Error {}

/** The place of one save: its file, and the last good copy beside it. */
export class SaveSlot<Data> {
  readonly main: SaveFile<Data>;
  readonly backup: SaveFile<Data>;

  constructor(
    folder: string,
    private readonly id: string,
    kind: SaveKind<Data>,
  ) {
    this.main = new SaveFile(join(folder, `${id}.json`), kind);
    this.backup = new SaveFile(join(folder, `${id}.json.bak`), kind);
  }

  entry(): SaveEntry<Data> {
    const { id, main, backup } = this;
    return unlessRefused<SaveEntry<Data>>(
      () => ({ id, data: main.read().data }),
      (problem) => ({ id, problem, ...ifPossible(() => ({ backup: backup.read().data })) }),
    );
  }

  /** Writes the main file and then the backup, so that a crash never leaves only a backup. */
  fill(data: Data): Copy<Data> {
    if (existsSync(this.main.path)) throw new Occupied(this.main.path);
    const copy = this.main.copyOf(data);
    const replacements = [this.main, this.backup].map(({ path }) => ({ path, text: copy.text }));
    onDisk(`${this.main.path} cannot be saved`, () => replaceFiles(replacements));
    return copy;
  }

  /** The backup comes from memory, because the file on disk may have been damaged. */
  replace(lastGood: Copy<Data>, data: Data): Copy<Data> {
    const copy = this.main.copyOf(data);
    const backup = { path: this.backup.path, text: lastGood.text };
    const main = { path: this.main.path, text: copy.text };
    onDisk(`${main.path} keeps its last good save, and cannot take this one`, () =>
      replaceFiles([backup, main]),
    );
    return copy;
  }
}
