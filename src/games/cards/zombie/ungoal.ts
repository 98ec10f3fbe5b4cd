import { Goal, mayWin } from "../classic/cards/goal.js";
import type { Verdict } from "../classic/table/events.js";
import type { Player } from "../classic/table/places.js";
import type { Table } from "../classic/table/table.js";
import { bossAt } from "./boss.js";

/** Played like a Goal, and in its place. When anyone meets it, all lose, unless there is a Boss. */
export class Ungoal extends Goal {
  override readonly kind = "ungoal";

  override get text(): string {
    return `Everyone loses as soon as this is met: ${this.wants}.`;
  }

  override claims(table: Table): Verdict[] {
    if (!table.players.some((player) => this.isMet(table, player))) return [];
    const boss = bossAt(table);
    if (boss && mayWin(table, boss))
      return [{ ending: "zombie-boss", winner: boss.seat, goal: this.name }];
    return [{ ending: "zombies-win", winner: null, goal: this.name }];
  }

  override nearness(table: Table, player: Player): number {
    return player === bossAt(table) ? super.nearness(table, player) : 0;
  }

  override endings(): string[] {
    return ["zombies-win"];
  }
}
