import type { GameEvent } from "../../../../engine/events.js";
import { groupedBy } from "../../../../engine/grouped-by.js";
import { type Line, result } from "../../../../engine/narration.js";
import { listed } from "../../../../text/words.js";
import { withFullStop } from "../sentence.js";
import { type EventOf, isEvent } from "../table/events.js";
import { playerAt } from "../table/piles.js";

/** Three rivals' turns can fill a screen. This is one paragraph of them, to go beside the menu. */
export class Recap {
  private readonly plays: EventOf<"card-played">[] = [];
  private readonly changes: string[] = [];

  /** Keeps the rivals' plays, and the lines that tell what those did to the person's table. */
  note(event: GameEvent, lines: readonly Line[]): void {
    if (isEvent(event, "card-played") && event.player !== 0) this.plays.push(event);
    else if (this.plays.length > 0 && changesOwnTable(event))
      this.changes.push(...lines.slice(-1).map(({ text }) => text));
  }

  flush(): Line[] {
    const turns = [...groupedBy(this.plays.splice(0), ({ player }) => player)].map(
      ([seat, plays]) => `${playerAt(seat).name} played ${listed(plays.map(({ card }) => card))}`,
    );
    const sentences = [withFullStop(`Meanwhile: ${turns.join("; ")}`), ...this.changes.splice(0)];
    return turns.length > 0 ? [result(sentences.join(" "))] : [];
  }
}

function changesOwnTable(event: GameEvent): boolean {
  if (isEvent(event, "cards-dealt")) return event.player === 0;
  if (!isEvent(event, "cards-moved")) return false;
  return [event.from, event.to].some(({ zone, player }) => zone === "table" && player === 0);
}
