import { refuse } from "../../engine/refusal.js";
import type { OpenSave } from "../../engine/saves.js";
import { onDisk } from "../disk.js";
import { Lock } from "./lock.js";
import type { Copy } from "./save-file.js";
import type { SaveSlot } from "./slot.js";

const LOCK_LOST = "this game no longer holds its lock, and another may have saved since";

export class LockedSave<Data> implements OpenSave<Data> {
  readonly data: Data;

  private constructor(
    private readonly slot: SaveSlot<Data>,
    private readonly lock: Lock,
    private lastGood: Copy<Data>,
  ) {
    this.data = lastGood.data;
  }

  /** `load` runs under the lock, so that nobody saves between the read and the next write. */
  static of<Data>(slot: SaveSlot<Data>, load: () => Copy<Data>): LockedSave<Data> {
    const lock = onDisk(`${slot.main.path} cannot be written`, () => Lock.take(slot.main.path));
    try {
      return new LockedSave(slot, lock, load());
    } catch (error) {
      lock.release();
      throw error;
    }
  }

  write(data: Data): void {
    if (!this.lock.isHeld()) refuse(`${this.slot.main.path} was not saved: ${LOCK_LOST}.`);
    this.lastGood = this.slot.replace(this.lastGood, data);
  }

  close(): void {
    this.lock.release();
  }
}
