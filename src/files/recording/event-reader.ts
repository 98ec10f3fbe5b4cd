import { gunzipSync } from "node:zlib";
import type { GameEvent } from "../../engine/events.js";
import { isRecord } from "../../engine/record.js";
import { refuse } from "../../engine/refusal.js";
import { ifPossible } from "../attempt.js";
import type { PackedEvents } from "./recording.js";

const BLOCK_LIMIT = { maxOutputLength: 16 * 2 ** 20 };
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
    this.events.blocks
      .slice(0, BLOCKS_CHECKED_AHEAD)
      .forEach((block, at) => this.unpacked(block, at));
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
    return ifPossible(() => eventIn(text)) ?? this.refuseDamaged(`event ${this.position + 1}`);
  }

  advance(): void {
    this.lines.pop();
    this.position++;
  }

  private openBlock(): void {
    const block = this.events.blocks[this.nextBlock];
    if (block === undefined) return;
    this.lines = this.unpacked(block, this.nextBlock).toString().split("\n").reverse();
    this.nextBlock++;
  }

  private unpacked(block: string, at: number): Buffer {
    const bytes = ifPossible(() => gunzipSync(Buffer.from(block, "base64"), BLOCK_LIMIT));
    return bytes ?? this.refuseDamaged(`block ${at + 1} of its events`);
  }

  private refuseDamaged(part: string): never {
    return refuse(`${this.path}: is damaged: ${part} cannot be read.`);
  }
}

function eventIn(text: string): GameEvent | undefined {
  const event: unknown = JSON.parse(text);
  // Throws on nesting that is too deep to be printed.
  JSON.stringify(event);
  return isRecord(event) && typeof event.type === "string"
    ? { ...event, type: event.type }
    : undefined;
}
