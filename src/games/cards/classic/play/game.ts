import { choose } from "../../../../engine/choice.js";
import type { Emit, GameEvent } from "../../../../engine/events.js";
import type { Random } from "../../../../engine/dice/random.js";
import { movements, news, type Verdict } from "../table/events.js";
import type { Fork, Move, Steps } from "../table/move.js";
import type { Player } from "../table/places.js";
import type { Table } from "../table/table.js";
import { Judge } from "./judge.js";

/** Cards that play cards could go round for ever in a designer's deck. This stops them. */
const MOST_PLAYS_IN_A_TURN = 100;
/** Far above any sane game. It keeps a deck of such cards from running for hours. */
const MOST_CHOICES = 10_000;

/** One game in progress. It carries out Moves, and knows no card by kind or by name. */
export class Game {
  active: Player;
  verdict: Verdict | undefined;
  private isExtraTurn = false;
  private isExtraTurnDue = false;
  private plays = 0;
  private choices = 0;
  private readonly judge = new Judge((events) => this.tell(events));

  constructor(
    public table: Table,
    readonly random: Random,
    private readonly emit: Emit,
  ) {
    // The last seat deals, so the first turn passes to the first.
    this.active = table.players.at(-1) as Player;
  }

  /** `player` is the one who chooses, if the move forks. */
  *make(player: Player, move: Move): Steps {
    this.apply(move);
    if (move.fork) yield* this.make(player, yield* this.branchOf(player, move.fork));
    const sequel = move.sequel?.(this);
    if (sequel) yield* sequel;
  }

  apply({ shifts = [], news: told = movements(this.table, shifts) }: Move): void {
    this.table = this.table.after(shifts);
    this.tell(told);
  }

  tell(events: readonly GameEvent[]): void {
    for (const event of events) this.emit(event);
  }

  lookForVerdict(): void {
    this.verdict ??= this.judge.verdictOn(this.table);
  }

  passTurn(): void {
    this.isExtraTurn = this.isExtraTurnDue;
    this.isExtraTurnDue = false;
    if (!this.isExtraTurn) this.active = this.table.leftOf(this.active);
    this.plays = 0;
  }

  /** An extra turn cannot earn another, so the turn always passes in the end. */
  grantExtraTurn(): void {
    this.isExtraTurnDue = !this.isExtraTurn;
  }

  countPlay(): void {
    this.plays++;
  }

  mayPlay(): boolean {
    return !this.verdict && this.plays < MOST_PLAYS_IN_A_TURN;
  }

  mayGoOn(): boolean {
    return !this.verdict && this.choices < MOST_CHOICES;
  }

  private *branchOf(player: Player, { alwaysAsked, ...menu }: Fork): Steps<Move> {
    const [first, second] = menu.options;
    if (!first) return { news: news({ type: "no-effect" }) };
    if (!second && !alwaysAsked) return first;
    this.choices++;
    return yield* choose({ ...menu, seat: player.seat, view: this.table.seenBy(player) });
  }
}
