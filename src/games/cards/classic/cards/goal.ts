import { total } from "../../../../engine/total.js";
import { listed } from "../../../../text/words.js";
import type { Card, Clause, Deck, Move, Need, Shift, Table } from "../model.js";
import { withFullStop } from "../sentence.js";
import type { Claim, GoalProgress } from "../table/events.js";
import { leaders } from "../table/leaders.js";
import { forking } from "../table/move.js";
import { type CardPlayer, DISCARDS, GOALS } from "../table/piles.js";
import { BaseCard, namesOf } from "./card.js";

/** The kind of card, and the words that come before its needs. */
const AS_GOAL = { kind: "goal", opening: "You need" };

export class Goal extends BaseCard {
  constructor(
    name: string,
    private readonly needs: readonly Need[],
    { kind, opening } = AS_GOAL,
  ) {
    const text = withFullStop(`${opening} ${listed(itemsOf(needs))}`);
    super({ name, kind, clauses: needs, text });
  }

  move(table: Table): Move {
    const arrivals = [{ card: this, to: GOALS }];
    const hasRoom = table.countIn(GOALS) < table.quota("goals");
    return hasRoom ? changingGoals(table, arrivals) : droppingGoal("discard", table, arrivals);
  }

  /** Returns one claim for each player who would win by this Goal now. */
  claims(table: Table): Claim[] {
    const able = table.players.filter((each) => this.isMet(table, each) && table.mayWin(each));
    const best = leaders(able, (each) => this.rank(table, each));
    return best.map(({ seat }) => ({ ending: "goal", winner: seat, goal: this.name }));
  }

  isMetByAnyone(table: Table): boolean {
    for (const player of table.players) if (this.isMet(table, player)) return true;
    return false;
  }

  /** How near this player is to winning by it, from 0 to 1. */
  nearness(table: Table, player: CardPlayer): number {
    const completion = this.completion(table, player);
    return table.mayWin(player) ? completion : completion / 2;
  }

  progressOf(table: Table, player: CardPlayer): GoalProgress {
    const missing: string[] = [];
    for (const need of this.needs)
      if (need.progress(table, player) < 1) missing.push(...need.missing(table, player));
    const barredBy = namesOf(table.cardsBarring(player));
    return { goal: this.name, player: player.seat, missing, barredBy };
  }

  /** How near everyone is, the nearest first. */
  race(table: Table): GoalProgress[] {
    const nearness = (player: CardPlayer): number => this.nearness(table, player);
    const players = table.players.toSorted((a, b) => nearness(b) - nearness(a));
    return players.map((player) => this.progressOf(table, player));
  }

  wants(): string[] {
    return itemsOf(this.needs);
  }

  /** Describes what the player has that meets this Goal. */
  evidence(table: Table, player: CardPlayer): string[] {
    return [...new Set(this.needs.flatMap((need) => need.evidence(table, player)))];
  }

  override endings(): string[] {
    return ["goal"];
  }

  /** Finds a need that cannot be met once the other needs, and the cards they call for, bind. */
  contradiction(deck: Deck): string | undefined {
    let { cards } = deck;
    for (const [name, clause] of this.bindingClauses(deck)) {
      cards = cards.filter((card) => !clause.rulesOut?.(card, deck));
      const need = this.unmetWith(cards);
      if (need) return `can never be met: it needs ${need.text}, but ${name} says "${clause.text}"`;
    }
    return undefined;
  }

  /** The effects of a card that stand between its owner and this Goal. */
  protected hindrancesOn({ effects }: Card): readonly Clause[] {
    return effects;
  }

  /** From 0 to 1, and 1 only when every need is met. */
  protected completion(table: Table, player: CardPlayer): number {
    let completion = 1;
    for (const need of this.needs) completion *= ease(need.progress(table, player));
    return completion;
  }

  private bindingClauses({ cards }: Deck): [name: string, clause: Clause][] {
    const strict = cards.filter((card) => card.effects.some((effect) => "rulesOut" in effect));
    const vital = strict.filter((card) => this.unmetWith(cards.filter((other) => other !== card)));
    const own = this.needs.map((need): [string, Clause] => ["it also", need]);
    const theirs = (card: Card): typeof own => this.hindrancesOn(card).map((it) => [card.name, it]);
    return [...own, ...vital.flatMap(theirs)];
  }

  private unmetWith(cards: readonly Card[]): Need | undefined {
    return this.needs.find((need) => need.canBeMetWith?.(cards) === false);
  }

  private isMet(table: Table, player: CardPlayer): boolean {
    for (const need of this.needs) if (need.progress(table, player) < 1) return false;
    return true;
  }

  private rank(table: Table, player: CardPlayer): number {
    return total(this.needs, (need) => need.rank?.(table, player) ?? 0);
  }
}

export function goalsAmong(cards: readonly Card[]): Goal[] {
  return cards.filter((card) => card instanceof Goal);
}

/** Every change to the Goals goes through here, so that effects can react before anyone wins. */
export function changingGoals(table: Table, shifts: readonly Shift[]): Move {
  return { shifts: [...shifts, ...table.shiftsOnGoalChange()] };
}

export function droppingGoal(topic: string, table: Table, arrivals: readonly Shift[] = []): Move {
  const drop = (card: Card): Move => changingGoals(table, [{ card, to: DISCARDS }, ...arrivals]);
  const options = table.cardsIn(GOALS).map((card) => card.branch(drop(card)));
  return forking(topic, "Which Goal is discarded?", options);
}

function itemsOf(needs: readonly Need[]): string[] {
  return needs.flatMap((need) => need.items ?? need.text);
}

/** Never returns 0, so that a need with no progress does not hide the progress on the others. */
function ease(progress: number): number {
  return 0.25 + 0.75 * progress;
}
