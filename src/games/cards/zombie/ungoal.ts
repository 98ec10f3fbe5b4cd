import { Goal } from "../classic/cards/goal.js";
import type { Card, Clause, Need, Table } from "../classic/model.js";
import type { Claim, GoalProgress } from "../classic/table/events.js";
import type { CardPlayer } from "../classic/table/piles.js";
import { bossAt } from "./boss.js";

/** Played like a Goal, and in its place. When anyone meets it, all lose, unless there is a Boss. */
export class Ungoal extends Goal {
  constructor(name: string, needs: readonly Need[]) {
    super(name, needs, { kind: "ungoal", opening: "Everyone loses as soon as this is met:" });
  }

  override claims(table: Table): Claim[] {
    if (!this.isMetByAnyone(table)) return [];
    const boss = bossAt(table);
    if (boss && table.mayWin(boss))
      return [{ ending: "zombie-boss", winner: boss.seat, goal: this.name }];
    return [{ ending: "zombies-win", winner: null, goal: this.name }];
  }

  override nearness(table: Table, player: CardPlayer): number {
    return player === bossAt(table) ? super.nearness(table, player) : 0;
  }

  /** Progress is shared by all players, and is that of the player who is nearest to meeting it. */
  override progressOf(table: Table): GoalProgress {
    const { goal, missing } = super.progressOf(table, this.nearestPlayer(table));
    return { goal, player: null, missing, barredBy: [] };
  }

  override race(table: Table): GoalProgress[] {
    return [this.progressOf(table)];
  }

  override evidence(table: Table): string[] {
    return super.evidence(table, this.nearestPlayer(table));
  }

  override endings(): string[] {
    return ["zombies-win"];
  }

  protected override hindrancesOn({ effects }: Card): readonly Clause[] {
    return effects.filter((effect) => effect.barsWin === undefined);
  }

  private nearestPlayer(table: Table): CardPlayer {
    return table.players.reduce((best, each) =>
      this.completion(table, each) > this.completion(table, best) ? each : best,
    );
  }
}
