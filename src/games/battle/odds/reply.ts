import type { Percentage } from "../../../engine/percentage.js";
import { type Span, spanOf, survivalBound } from "./bounds.js";
import { type Chance, Distribution } from "./distribution.js";
import type { HeroTurns } from "./hero-turns.js";

/** What a foe's turn adds to a running total, and the total at which the hero has not won. */
export class Reply {
  private readonly turn: Distribution;
  readonly span: Span;
  /** Roughly the multiplications that answering one wound takes. */
  readonly work: number;

  private constructor(
    private readonly chances: readonly Chance[],
    private readonly limit: number,
  ) {
    this.turn = Distribution.of(chances, limit);
    this.span = spanOf(chances);
    this.work = 4 * limit * (this.turn.entries().length + 8);
  }

  static ofEnemy(turn: readonly Chance[], heroHealth: number): Reply {
    return new Reply(turn, heroHealth);
  }

  /** An escape loses the hero the kill, so it counts as 1 towards a limit of 1. */
  static ofCitizen({ fraction }: Percentage): Reply {
    const turn: Chance[] = [
      [0, 1 - fraction],
      [1, fraction],
    ];
    return new Reply(
      turn.filter(([, chance]) => chance > 0),
      1,
    );
  }

  /** No less than the chance that the total is still under the limit after that many turns. */
  survivalBound(turns: number): number {
    return survivalBound(this.chances, turns, this.limit);
  }

  /** The total on a kill. It goes wound by wound; before each, the foe replies to every failure. */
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
