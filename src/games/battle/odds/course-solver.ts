import { total } from "../../../engine/total.js";
import type { City } from "../city.js";
import type { Group } from "../roster.js";
import type { Weapon } from "../weapon.js";
import { Distribution } from "./distribution.js";
import { FightOdds } from "./fight-odds.js";
import { innocence } from "./innocence.js";
import { type Kind, lineUpWork, tollsInOrder, tollsShuffled } from "./line-up.js";

/** Each list is by k, the number of enemies met. */
export interface Course {
  /** He outlives the first k. */
  readonly alive: readonly number[];
  /** He reaches the k-th with no citizen killed. */
  readonly innocent: readonly number[];
  /** The damage that he takes in killing them all. */
  readonly wholeToll: Distribution;
}

interface Fight {
  readonly odds: FightOdds;
  readonly count: number;
}

/** The whole battle, for a hero with one weapon. Enemies and citizens are independent dangers. */
export class CourseSolver {
  private readonly enemies: readonly Fight[];
  private readonly citizens: readonly Fight[];
  private readonly heroHealth: number;
  private knownTolls?: Kind[];

  constructor(
    private readonly city: City,
    weapon: Weapon,
  ) {
    this.heroHealth = city.hero.fullHealth;
    this.enemies = fightsWith(city.roster.enemies, city, weapon);
    // Listed citizens come after the last enemy, so he never meets them.
    this.citizens = fightsWith(city.isShuffled ? city.roster.citizens : [], city, weapon);
  }

  workOfFights(): number {
    return total([...this.enemies, ...this.citizens], ({ odds }) => odds.work());
  }

  /** Solves the fights, to learn how widely their tolls spread. */
  workOfLineUp(): number {
    const walk = 10 * this.city.enemyCount * total(this.citizens, ({ count }) => count);
    const enemies = lineUpWork(this.tolls(), this.heroHealth, this.city.isShuffled);
    return walk + enemies + lineUpWork(this.escapes(), 1, true);
  }

  course(): Course {
    const lineUp = this.city.isShuffled ? tollsShuffled : tollsInOrder;
    const tolls = lineUp(this.tolls(), this.heroHealth);
    const allEscape = tollsShuffled(this.escapes(), 1).map((escapes) => escapes.mass());
    const innocent = innocence(this.city.enemyCount, allEscape);
    return { alive: tolls.map((toll) => toll.mass()), innocent, wholeToll: tolls.at(-1)! };
  }

  private tolls(): Kind[] {
    this.knownTolls ??= this.enemies.map(({ odds, count }) => ({ toll: odds.toll(), count }));
    return this.knownTolls;
  }

  private escapes(): Kind[] {
    return this.citizens.map(({ odds, count }) => ({
      toll: Distribution.of([[0, odds.escapeChance()]]),
      count,
    }));
  }
}

function fightsWith(groups: readonly Group[], city: City, weapon: Weapon): Fight[] {
  const present = groups.filter(({ count }) => count > 0);
  return present.map(({ profile, count }) => ({
    odds: new FightOdds(city, weapon, profile),
    count,
  }));
}
