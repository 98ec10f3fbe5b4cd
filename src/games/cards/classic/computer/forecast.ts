import type { Move, Table } from "../model.js";
import { verdictOn } from "../play/judge.js";
import type { Claim } from "../table/events.js";

/** How one line of play ends the game. Undefined: the game goes on, or nobody can tell yet. */
export type Foreseen = Claim | undefined;

/** A designer's deck can have more lines of play than anyone would wait for. */
const MOST_MOVES = 2000;

/** Follows a move through every later choice, as far as no chance or hidden card comes into it. */
export class EndingForecast {
  private movesTried = 0;

  /** One result for each line of play. */
  of(move: Move, before: Table): Foreseen[] {
    if (++this.movesTried > MOST_MOVES) return [undefined];
    const table = before.after(move.shifts);
    if (move.preview) return this.ofPlay(move.preview, table);
    if (move.fork?.options.length)
      return move.fork.options.flatMap((it) => this.of(it.move, table));
    return move.followUp ? [undefined] : this.onceSettled(table);
  }

  /** A card that leaves the hand may settle a tie before it does anything. */
  private ofPlay(preview: (table: Table) => Move, table: Table): Foreseen[] {
    const verdict = verdictOn(table);
    return verdict ? [verdict] : this.of(preview(table), table);
  }

  private onceSettled(table: Table): Foreseen[] {
    const move = table.firstDemand()?.move;
    return move?.shifts || move?.fork ? this.of(move, table) : [verdictOn(table)];
  }
}

/** Whether playing this card would only discard it. */
export function doesNothing({ shifts, preview }: Move, before: Table): boolean {
  const table = before.after(shifts);
  return preview?.(table).isFutile?.(table) ?? false;
}
