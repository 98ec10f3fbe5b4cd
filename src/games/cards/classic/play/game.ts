import { choose } from "../../../../engine/choice.js";
import type { Random } from "../../../../engine/dice/random.js";
import type { Emit, GameEvent } from "../../../../engine/events.js";
import type { Branch, Card, CardChoice, CardGame, Fork, Move, Steps, Table } from "../model.js";
import type { Claim, Secret } from "../table/events.js";
import { sole } from "../table/leaders.js";
import { movements } from "../table/movements.js";
import { type CardPlayer, type Pile, playerAt } from "../table/piles.js";
import { Judge } from "./judge.js";

/** In a custom deck, cards that play other cards could loop for ever. This limit stops them. */
export const MOST_PLAYS_IN_A_TURN = 100;
/** Far above any normal game. It stops a deck with such loops from running for hours. */
const MOST_CHOICES = 10_000;

/** `CardGame` in model.ts says what each method is for. */
export class RunningGame implements CardGame {
  active: CardPlayer;
  verdict: Claim | undefined = undefined;
  private isExtraTurn = false;
  private isExtraTurnDue = false;
  private cause: string | undefined = undefined;
  private plays = 0;
  private choices = 0;
  private readonly secretsBySeat: Secret[][];
  private readonly judge = new Judge((events) => this.tell(events));

  constructor(
    public table: Table,
    private readonly random: Random,
    private readonly emit: Emit,
  ) {
    // Starts at the last seat, so that the first `passTurn` gives the turn to seat 0.
    this.active = table.rightOf(playerAt(0));
    this.secretsBySeat = table.players.map(() => []);
  }

  get players(): readonly CardPlayer[] {
    return this.table.players;
  }

  cardsIn(pile: Pile): readonly Card[] {
    return this.table.cardsIn(pile);
  }

  shuffled(cards: readonly Card[]): Card[] {
    return this.random.shuffled(cards);
  }

  randomCardIn(pile: Pile): Card {
    return this.random.pick(this.cardsIn(pile));
  }

  *make(player: CardPlayer, move: Move, chosenBy?: number): Steps {
    const outer = this.cause;
    this.cause = move.cause ?? outer;
    this.apply(move, chosenBy);
    if (move.fork)
      yield* this.make(player, (yield* this.pick(player, move.fork)).move, player.seat);
    const followUp = move.followUp?.(this);
    if (followUp) yield* followUp;
    this.cause = outer;
  }

  apply({ shifts, events, secrets }: Move, chosenBy?: number): void {
    const before = this.table;
    this.table = before.after(shifts);
    this.tell(events ?? movements(before, shifts, { cause: this.cause, chosenBy }));
    secrets?.forEach((secret) => this.secretsBySeat[secret.seat]?.push(secret));
  }

  *pick(player: CardPlayer, fork: Fork): Steps<Branch> {
    const only = sole(fork.options);
    if (only && !fork.alwaysAsked) return only;
    this.choices++;
    return yield* choose(this.choiceFor(player, fork));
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

  grantExtraTurn(): boolean {
    this.isExtraTurnDue = !this.isExtraTurn;
    return this.isExtraTurnDue;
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

  private choiceFor(player: CardPlayer, { topic, prompt, options, suggestion }: Fork): CardChoice {
    const { seat } = player;
    const secrets = this.secretsBySeat[seat] ?? [];
    this.secretsBySeat[seat] = [];
    return { topic, prompt, options, suggestion, seat, view: this.table.seenBy(player), secrets };
  }
}
