import type { Branch, Move, Table } from "../model.js";
import type { CardPlayer } from "../table/piles.js";
import { TableEvaluation } from "./evaluation.js";

/** How many previews to follow: from a play to its card, and from an Action to its first effect. */
const DEPTH = 2;

/** The most tables to score for one choice. The built-in decks never reach this. */
export const MOST_TABLES = 1000;

/** Weighs the options of one choice. Past its budget, it tries only the first answer at a fork. */
export class Lookahead {
  tablesScored = 0;
  private lastTable: Table | undefined = undefined;
  private lastScore = 0;

  constructor(private readonly me: CardPlayer) {}

  worthOf(move: Move, before: Table, depth = DEPTH): number {
    return this.worthAfter(move, before.after(move.shifts), depth) + (move.estimate ?? 0);
  }

  private worthAfter({ preview, fork }: Move, table: Table, depth: number): number {
    if (preview && depth > 0) return this.worthOf(preview(table), table, depth - 1);
    if (fork?.options.length) return this.bestOf(fork.options, table, depth);
    this.tablesScored++;
    return this.score(table);
  }

  /** Caches the last score, because options that move no card all lead to the same table. */
  private score(table: Table): number {
    if (table !== this.lastTable)
      this.lastScore = new TableEvaluation(atRest(table), this.me).score();
    this.lastTable = table;
    return this.lastScore;
  }

  private bestOf(options: readonly Branch[], table: Table, depth: number): number {
    let best = -Infinity;
    for (const { move } of options) {
      best = Math.max(best, this.worthOf(move, table, depth));
      if (this.tablesScored >= MOST_TABLES) break;
    }
    return best;
  }
}

/** Applies every move that effects force, taking the first option wherever there is a choice. */
function atRest(table: Table): Table {
  const requiredMove = table.firstRequiredMove();
  const move = requiredMove?.move.fork?.options[0]?.move ?? requiredMove?.move;
  return move?.shifts?.length ? atRest(table.after(move.shifts)) : table;
}
