import { gunzipSync } from "node:zlib";
import type { GameEvent } from "../../engine/events.js";
import { isRecord } from "../../engine/record.js";
import { refuse } from "../../engine/refusal.js";
import type { PackedEvents } from "./recording.js";

const MOST_BLOCK_BYTES = 16 * 2 ** 20;
/** Only this many blocks are checked before a replay. Later damage is found when it is reached. */
const BLOCKS_CHECKED_AHEAD = 32;

/** Goes through a recorded game's events, and holds one block of them at a time. */
export class EventReader {
  /** How many events have been passed. */
  position = 0;
  private readonly types: ReadonlySet<string>;
  private nextBlock = 0;
  /** The rest of the open block, last line first. */
  private lines: string[] = [];

  constructor(
    private readonly events: PackedEvents,
    private readonly path: string,
  ) {
    this.types = new Set(events.types);
  }

  checkBlocks(): void {
    for (const [at, block] of this.events.blocks.slice(0, BLOCKS_CHECKED_AHEAD).entries())
      this.unlessDamaged(`block ${at + 1} of its events`, () => unpacked(block));
  }

  hasType(type: string): boolean {
    return this.types.has(type);
  }

  /** The next event's JSON as the file has it, unchecked. */
  nextText(): string | undefined {
    if (this.lines.length === 0) this.openBlock();
    return this.lines.at(-1);
  }

  nextEvent(): GameEvent | undefined {
    const text = this.nextText();
    if (text === undefined) return undefined;
    return this.unlessDamaged(`event ${this.position + 1}`, () => eventIn(text));
  }

  advance(): void {
    this.lines.pop();
    this.position++;
  }

  private openBlock(): void {
    const block = this.events.blocks[this.nextBlock];
    if (block === undefined) return;
    const bytes = this.unlessDamaged(`block ${this.nextBlock + 1} of its events`, () =>
      unpacked(block),
    );
    this.lines = bytes.toString().split("\n").reverse();
    this.nextBlock++;
  }

  private unlessDamaged<Value>(part: string, read: () => Value): Value {
    try {
      return read();
    } catch {
      return refuse(`${this.path}: is damaged: ${part} cannot be read.`);
    }
  }
}

function unpacked(block: string): Buffer {
  return gunzipSync(Buffer.from(block, "base64"), { maxOutputLength: MOST_BLOCK_BYTES });
}

function eventIn(text: string): GameEvent {
  const event: unknown = JSON.parse(text);
  // Throws on nesting that is too deep to be printed.
  JSON.stringify(event);
  if (isRecord(event) && typeof event.type === "string") return { ...event, type: event.type };
  throw new TypeError("An event needs a type.");
}
