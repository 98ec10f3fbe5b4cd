import { mkdirSync } from "node:fs";
import { refuse } from "../../engine/refusal.js";
import type { OpenSave, SaveEntry, Saves } from "../../engine/saves.js";
import { onDisk } from "../disk.js";
import { idFor, idsIn, withoutNumber } from "./names.js";
import { InUse } from "./lock.js";
import { LockedSave } from "./locked-save.js";
import type { SaveKind } from "./save-file.js";
import { Occupied, SaveSlot } from "./slot.js";

export class SaveFolder<Data> implements Saves<Data> {
  constructor(
    private readonly path: string,
    private readonly kind: SaveKind<Data>,
  ) {}

  list(): SaveEntry<Data>[] {
    return idsIn(this.path).map((id) => this.slot(id).entry());
  }

  create(name: string, data: Data): OpenSave<Data> {
    onDisk(`Saves cannot be kept in ${this.path}`, () => mkdirSync(this.path, { recursive: true }));
    const taken = new Set(idsIn(this.path).map((id) => id.toLowerCase()));
    for (let number = 1; ; number++) {
      const id = idFor(name, number);
      const save = taken.has(id) ? undefined : filled(this.slot(id), data);
      if (save) return save;
    }
  }

  open(id: string): OpenSave<Data> {
    const slot = this.existing(id);
    return LockedSave.of(slot, () => slot.main.read());
  }

  /** The backup takes the place of a missing file, and otherwise becomes a new save. */
  recover(id: string): OpenSave<Data> {
    const slot = this.existing(id);
    const { data } = slot.backup.read();
    return filled(slot, data) ?? this.create(withoutNumber(id), data);
  }

  /** Accepts only an id from the folder's listing, which prevents path traversal. */
  private existing(id: string): SaveSlot<Data> {
    if (!idsIn(this.path).includes(id)) refuse(`There is no save "${id}" in ${this.path}.`);
    return this.slot(id);
  }

  private slot(id: string): SaveSlot<Data> {
    return new SaveSlot(this.path, id, this.kind);
  }
}

/** Returns undefined if the slot already has a save, or another process has locked it. */
function filled<Data>(slot: SaveSlot<Data>, data: Data): OpenSave<Data> | undefined {
  try {
    return LockedSave.of(slot, () => slot.fill(data));
  } catch (error) {
    if (error instanceof InUse || error instanceof Occupied) return undefined;
    throw error;
  }
}
