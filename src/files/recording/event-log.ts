import { gzipSync } from "node:zlib";
import type { PackedEvents } from "./recording.js";

const BLOCK_LENGTH = 2 ** 20;

/** Leaves room for the answers within the size limit of a recording. */
export const MOST_EVENT_MEGABYTES = 32;

/** Compresses a game's events as they come, so that a long game takes little memory. */
export class EventLog {
  private readonly types = new Set<string>();
  private readonly blocks: string[] = [];
  private lines: string[] = [];
  private waitingLength = 0;
  private packedLength = 0;

  add(type: string, json: string): void {
    if (this.isOverLimit()) return;
    this.types.add(type);
    this.lines.push(json);
    this.waitingLength += json.length;
    if (this.waitingLength >= BLOCK_LENGTH) this.packBlock();
  }

  /** Returns undefined if the events exceed the size limit. */
  packed(): PackedEvents | undefined {
    if (this.lines.length > 0) this.packBlock();
    return this.isOverLimit() ? undefined : { types: [...this.types], blocks: this.blocks };
  }

  private packBlock(): void {
    const block = gzipSync(this.lines.join("\n")).toString("base64");
    this.blocks.push(block);
    this.packedLength += block.length;
    this.lines = [];
    this.waitingLength = 0;
  }

  private isOverLimit(): boolean {
    return this.packedLength > MOST_EVENT_MEGABYTES * 2 ** 20;
  }
}
