import type { GameEvent } from "../../../../engine/events.js";
import { detail, type Line } from "../../../../engine/narration.js";
import { counted } from "../../../../text/words.js";
import { OPENING_HAND } from "../play/match.js";
import { type EventOf, isEvent } from "../table/events.js";
import { introduced, step } from "./classic-wording.js";
import type { Voice } from "./voice.js";

/** Buffers routine draws, to merge them into one line with each other or with the next play. */
export class DrawFolder {
  private seats: number[] = [];
  private count = 0;

  constructor(
    private readonly voice: Voice,
    private undealtSeats: number,
  ) {}

  /** Returns the lines for an event that was merged, or undefined for any other event. */
  fold(event: GameEvent): Line[] | undefined {
    if (isEvent(event, "cards-drawn") && event.count === event.owed) return this.hold(event);
    if (isEvent(event, "card-played") && this.holdsOnly(event.player)) return this.joined(event);
    return undefined;
  }

  /** Returns the line for the buffered draws, and empties the buffer. */
  flush(): Line[] {
    const seats = this.seats.splice(0);
    if (seats.length === 0) return [];
    const each = seats.length > 1 ? " each" : "";
    return step(`${this.voice.allDo(seats, "draw")} ${counted(this.count, "card")}${each}`);
  }

  /** Drops the buffered draw of a person who is about to be told which cards they drew. */
  dropDrawBy(seat: number): void {
    if (this.holdsOnly(seat)) this.seats = [];
  }

  private holdsOnly(seat: number): boolean {
    return this.seats.length === 1 && this.seats[0] === seat;
  }

  private hold({ player, count }: EventOf<"cards-drawn">): Line[] {
    if (this.undealtSeats > 0) return this.dealt();
    const earlier = count !== this.count || this.seats.includes(player) ? this.flush() : [];
    this.seats.push(player);
    this.count = count;
    return earlier;
  }

  private dealt(): Line[] {
    this.undealtSeats--;
    return this.undealtSeats > 0 ? [] : step(`Everyone starts with ${OPENING_HAND} cards`);
  }

  private joined(play: EventOf<"card-played">): Line[] {
    this.seats = [];
    const draws = `${this.voice.does(play.player, "draw")} ${this.count}`;
    return [detail(`${draws} and ${this.voice.verb(play.player, "play")} ${introduced(play)}`)];
  }
}
