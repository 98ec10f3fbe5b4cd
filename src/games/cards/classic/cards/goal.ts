import { total } from "../../../../engine/total.js";
import { listed } from "../../../../text/words.js";
import type { Need } from "../clauses/clause.js";
import type { Verdict } from "../table/events.js";
import { leaders } from "../table/leaders.js";
import { cardBranch, forking, type Move, type Shift } from "../table/move.js";
import { DISCARDS, GOALS, type Player } from "../table/places.js";
import { quota } from "../table/quotas.js";
import type { Table } from "../table/table.js";
import { Card } from "./card.js";

export class Goal extends Card {
  readonly kind: string = "goal";

  constructor(
    name: string,
    private readonly needs: readonly Need[],
  ) {
    super(name, needs);
  }

  override get text(): string {
    return `You need ${this.wants}.`;
  }

  move(table: Table): Move {
    const arrival = { card: this, to: GOALS };
    const hasRoom = table.cardsIn(GOALS).length < quota(table, "goals");
    return hasRoom ? changingGoals(table, [arrival]) : droppingGoal(table, [arrival]);
  }

  /** How it would end the game as things stand: once for each player with a claim. */
  claims(table: Table): Verdict[] {
    const able = table.players.filter((each) => this.isMet(table, each) && mayWin(table, each));
    const best = leaders(able, (each) =>
      total(this.needs, (need) => need.rank?.(table, each) ?? 0),
    );
    return best.map(({ seat }) => ({ ending: "goal", winner: seat, goal: this.name }));
  }

  /** For the computer: how near this player is to winning by it, from 0 to 1. */
  nearness(table: Table, player: Player): number {
    const progress = this.needs.reduce((all, need) => all * ease(need.progress(table, player)), 1);
    return mayWin(table, player) ? progress : progress / 2;
  }

  override endings(): string[] {
    return ["goal"];
  }

  protected get wants(): string {
    return listed(this.needs.flatMap((need) => need.items ?? need.text));
  }

  protected isMet(table: Table, player: Player): boolean {
    return this.needs.every((need) => need.progress(table, player) === 1);
  }
}

export function goalsAmong(cards: readonly Card[]): Goal[] {
  return cards.filter((card) => card instanceof Goal);
}

export function mayWin(table: Table, player: Player): boolean {
  return !table.inForceOn(player).some((scene) => scene.effect.barsWin?.(scene, player));
}

/** Every change to the Goals goes through here, so that effects can answer it before anyone wins. */
export function changingGoals(table: Table, shifts: readonly Shift[]): Move {
  const answers = table.inForce().flatMap((scene) => scene.effect.afterGoalChange?.(scene) ?? []);
  return { shifts: [...shifts, ...answers] };
}

export function droppingGoal(table: Table, arrivals: readonly Shift[] = []): Move {
  const drop = (card: Card): Move => changingGoals(table, [{ card, to: DISCARDS }, ...arrivals]);
  const options = table.cardsIn(GOALS).map((card) => cardBranch(card, drop(card)));
  return forking("discard", "Which Goal is discarded?", options);
}

/** Keeps one untouched need from hiding the progress made on the others. */
function ease(progress: number): number {
  return 0.25 + 0.75 * progress;
}
