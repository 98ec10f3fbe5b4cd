import type { Percentage } from "../../../engine/percentage.js";
import { type Span, spanOf, survivalBound } from "./bounds.js";
import { type Chance, Distribution } from "./distribution.js";
import type { HeroTurns } from "./hero-turns.js";

/** A foe's turn: what it adds to a running total. The hero fails if that total reaches `limit`. */
export class Reply {
  private readonly turn: Distribution;
  readonly span: Span;
  /** Estimated multiplications for the foe's replies to one wound. */
  readonly work: number;

  constructor(
    private readonly chances: readonly Chance[],
    private readonly limit: number,
  ) {
    this.turn = Distribution.of(chances, limit);
    this.span = spanOf(chances);
    this.work = 4 * limit * (this.turn.entries().length + 8);
  }

  /** An escape prevents the kill, so it is modelled as adding 1 to a total whose limit is 1. */
  static ofCitizen({ fraction }: Percentage): Reply {
    const turn: Chance[] = [
      [0, 1 - fraction],
      [1, fraction],
    ];
    const possible = turn.filter(([, chance]) => chance > 0);
    return new Reply(possible, 1);
  }

  /** An upper bound on the chance that the total is still under the limit after `turns` turns. */
  survivalBound(turns: number): number {
    return survivalBound(this.chances, turns, this.limit);
  }

  /**
   * The total when the hero kills the foe. It advances one wound at a time; before each wound, the
   * foe gets a turn for every turn in which the hero does no damage.
   */
  totalOnKill(hero: HeroTurns, heroFirstChance: number): Distribution {
    let soFar = this.turn.or(Distribution.ZERO, heroFirstChance);
    let onKill = Distribution.NEVER;
    for (const killChance of hero.killChances()) {
      const atWound = soFar.plusRepeated(this.turn, hero.failChance, this.limit);
      onKill = onKill.joinedBy(atWound, killChance);
      soFar = atWound.plus(this.turn, this.limit);
    }
    return onKill;
  }
}
