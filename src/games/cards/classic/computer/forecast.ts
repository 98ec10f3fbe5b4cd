import type { Move, Table } from "../model.js";
import { verdictOn } from "../play/judge.js";
import type { Claim } from "../table/events.js";

/** How one sequence of choices ends the game. Undefined if it goes on, or cannot be predicted. */
export type Foreseen = Claim | undefined;

/** Limits the search, because a custom deck can have a huge number of move sequences. */
const MOST_MOVES = 2000;

/** Follows a move through every later choice, until it depends on chance or on a hidden card. */
export class EndingForecast {
  private movesTried = 0;

  /** Returns one result for each sequence of choices. */
  of(move: Move, before: Table): Foreseen[] {
    this.movesTried++;
    if (this.movesTried > MOST_MOVES) return [undefined];
    const table = before.after(move.shifts);
    if (move.preview) return this.ofPlay(move.preview, table);
    if (move.fork?.options.length)
      return move.fork.options.flatMap((it) => this.of(it.move, table));
    return move.followUp ? [undefined] : this.onceSettled(table);
  }

  /** A card that leaves the hand may break a tie, and end the game, before it takes effect. */
  private ofPlay(preview: (table: Table) => Move, table: Table): Foreseen[] {
    const verdict = verdictOn(table);
    return verdict ? [verdict] : this.of(preview(table), table);
  }

  private onceSettled(table: Table): Foreseen[] {
    const move = table.firstRequiredMove()?.move;
    return move?.shifts || move?.fork ? this.of(move, table) : [verdictOn(table)];
  }
}

/** Whether playing this card would only discard it. */
export function doesNothing({ shifts, preview }: Move, before: Table): boolean {
  const table = before.after(shifts);
  return preview?.(table).isFutile?.(table) ?? false;
}
