import { total } from "../../../engine/total.js";
import { type Span, widest } from "./bounds.js";
import { Distribution } from "./distribution.js";
import type { HeroTurns } from "./hero-turns.js";
import type { Reply } from "./reply.js";

/**
 * One fight, for a hero with one weapon. Wounds do not weaken a fighter, so the damage that the
 * hero takes depends neither on his health nor on when he meets this foe.
 */
export class FightOdds {
  private solved?: Distribution;

  /** There is one reply for each weapon that the foe may draw. */
  constructor(
    private readonly hero: HeroTurns,
    private readonly replies: readonly Reply[],
    private readonly heroFirstChance: number,
  ) {}

  /** The damage that he takes in killing the foe. The missing chance is his death, or an escape. */
  damageTaken(): Distribution {
    const { hero, replies, heroFirstChance } = this;
    return (this.solved ??= Distribution.mix(
      replies.map((reply) => [reply.totalOnKill(hero, heroFirstChance), 1 / replies.length]),
    ));
  }

  /** The least and the most damage that the hero can take. Infinite if he cannot kill the foe. */
  span(): Span {
    const turns = this.hero.turnsToKill();
    const damage = widest(this.replies.map((reply) => reply.span));
    const least = times(turns.least - Math.ceil(this.heroFirstChance), damage.least);
    const most = times(turns.most - Math.floor(this.heroFirstChance), damage.most);
    return { least: turns.least === Infinity ? Infinity : least, most };
  }

  /** An upper bound on the chance that the fight lasts more than `rounds` rounds. */
  stalemateBound(rounds: number): number {
    const foeSurvives = this.hero.survivalBound(rounds);
    if (foeSurvives === 0) return 0;
    return foeSurvives * Math.max(...this.replies.map((reply) => reply.survivalBound(rounds)));
  }

  /** Roughly how many multiplications solving it takes, found without doing them. */
  work(): number {
    return total(this.replies, (reply) => this.hero.work(reply.work));
  }
}

/** Avoids `Infinity * 0`, which is NaN. */
function times(turns: number, damage: number): number {
  return damage === 0 ? 0 : turns * damage;
}
