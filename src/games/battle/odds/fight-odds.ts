import { total } from "../../../engine/total.js";
import type { Profile } from "../character.js";
import type { City } from "../city.js";
import type { Weapon } from "../weapon.js";
import { blowChances } from "./blow-chances.js";
import { Distribution } from "./distribution.js";
import { HeroBlows } from "./hero-blows.js";

/** What a foe's turn adds to a toll, and the toll at which the hero has not won the fight. */
interface Reply {
  readonly turn: Distribution;
  readonly limit: number;
}

/**
 * One fight, for a hero with one weapon. A wounded fighter hits as hard as a fresh one, so what the
 * fight costs him depends neither on his health nor on when he meets this foe.
 */
export class FightOdds {
  private readonly blows: HeroBlows;

  constructor(
    private readonly city: City,
    weapon: Weapon,
    private readonly foe: Profile,
  ) {
    this.blows = new HeroBlows(blowChances(weapon, city.hero, foe), foe.fullHealth);
  }

  /** The damage that he takes in killing an enemy. What is missing is the chance that he dies. */
  toll(): Distribution {
    const tolls = this.enemyReplies().map((reply) => this.tollOf(reply));
    return Distribution.mix(tolls.map((toll) => [toll, 1 / tolls.length]));
  }

  escapeChance(): number {
    return 1 - this.tollOf(this.citizenReply()).mass();
  }

  /** Roughly how many multiplications solving it takes, found without doing them. */
  work(): number {
    const replies = this.foe.side === "enemy" ? this.enemyReplies() : [this.citizenReply()];
    const replyWork = ({ turn, limit }: Reply): number => 4 * limit * (turn.entries().length + 8);
    return total(replies, (reply) => this.blows.work(replyWork(reply)));
  }

  private enemyReplies(): Reply[] {
    const { hero } = this.city;
    const { weapons } = this.foe;
    const turns = weapons.map((weapon) => blowChances(weapon, this.foe, hero));
    const limit = hero.fullHealth;
    return turns.map((turn) => ({ turn: Distribution.of(turn, limit), limit }));
  }

  /** A citizen's turn costs nothing, but loses the hero the kill with the chance of escape. */
  private citizenReply(): Reply {
    return { turn: Distribution.of([[0, 1 - this.city.escapeChance]]), limit: 1 };
  }

  /** Goes wound by wound; before each, the foe replies to every blow that fails. */
  private tollOf({ turn, limit }: Reply): Distribution {
    let soFar = turn.or(Distribution.ZERO, this.city.heroFirstChance);
    let toll = Distribution.NEVER;
    for (const killChance of this.blows.killChances()) {
      const atWound = soFar.plusRepeated(turn, this.blows.failChance, limit);
      toll = toll.joinedBy(atWound, killChance);
      soFar = atWound.plus(turn, limit);
    }
    return toll;
  }
}
