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
    if (played >= rounds) return false;
    if (patience === undefined || played % patience !== 0) return true;
    return played + this.checksToGo() * patience <= MOST_BLOWS;
  }

  /** How many more checks the faster-falling side would last. At the first, none is known. */
  private checksToGo(): number {
    const now = [this.heroes.health, this.foes.health];
    const before = this.lows;
    this.lows = now.map((health, side) => Math.min(health, before?.[side] ?? health));
    if (!before) return 0;
    const lasts = (health: number, low = 0): number =>
      health < low ? health / (low - health) : Infinity;
    return Math.min(...now.map((health, side) => lasts(health, before[side])));
  }
}
