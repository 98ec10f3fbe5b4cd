import { MOST_BLOWS } from "../scenario/limits.js";
import type { Rules } from "../scenario/scenario.js";
import type { Team } from "./team.js";

/**
 * Ends a fight that is going nowhere. After each `patience` rounds it goes on only if a side has
 * less health than at any check before, and at that rate would fall within the limit for a game.
 */
export class Progress {
  private lows?: number[];

  constructor(
    private readonly rules: Rules,
    private readonly heroes: Team,
    private readonly foes: Team,
  ) {}

  allowsMore(played: number): boolean {
    const { rounds = Infinity, patience } = this.rules;
    if (patience === undefined || played % patience !== 0) return played < rounds;
    const now = [this.heroes.health, this.foes.health];
    const before = this.lows;
    this.lows = now.map((health, side) => Math.min(health, before?.[side] ?? health));
    const spans = now.map((health, side) => health / Math.max(0, (before?.[side] ?? 0) - health));
    return (
      played < rounds && (!before || spans.some((span) => played + span * patience <= MOST_BLOWS))
    );
  }
}
