import type { Random } from "../../../engine/dice/random.js";
import { total } from "../../../engine/total.js";
import type { FighterSpec } from "../scenario/scenario.js";
import { factorOf, xpOf } from "./book.js";

/** One encounter that could be suggested. */
export interface Rung {
  readonly foes: readonly (readonly [name: string, count: number])[];
  /** Its adjusted experience points. They say only where a search should start. */
  readonly worth: number;
}

/** The same kinds of monster, in growing numbers. */
export type Ladder = readonly Rung[];

type Group = readonly [monster: FighterSpec, count: number];

const COUNTS = [1, 2, 3, 4, 5, 6, 7, 8, 10, 12, 14, 16];
const USUAL_PARTY = 4;
/** For a monster with no rating. */
const WORTH_OF_HEALTH = 12;

/** Hands out ladders that may reach a worth, each led by another monster. */
export class Ladders {
  private readonly unused: FighterSpec[];

  constructor(
    private readonly monsters: readonly FighterSpec[],
    private readonly random: Random,
  ) {
    this.unused = random.shuffled(monsters);
  }

  /** Every other one is a leader with followers, where some fit. */
  next(worth: number): Ladder {
    const isMixed = this.unused.length % 2 === 0;
    const leader = this.takeLeader(worth, isMixed ? [1 / 10, 1 / 2] : [1 / 40, 1]);
    if (!leader) return [];
    const follower = isMixed ? this.followerOf(leader, worth) : undefined;
    const lead: Group[] = follower ? [[leader, 1]] : [];
    return COUNTS.map((count) => rungOf([...lead, [follower ?? leader, count]]));
  }

  private takeLeader(
    worth: number,
    [least, most]: readonly [number, number],
  ): FighterSpec | undefined {
    const fits = (low: number, high: number): number =>
      this.unused.findIndex((one) => worthOf(one) >= worth * low && worthOf(one) <= worth * high);
    const at = [fits(least, most), fits(1 / 100, 3)].find((found) => found >= 0);
    return at === undefined ? undefined : this.unused.splice(at, 1)[0];
  }

  /** One of the leader's own type, if there is one. */
  private followerOf(leader: FighterSpec, worth: number): FighterSpec | undefined {
    const lesser = this.monsters.filter(
      (one) => worthOf(one) <= worthOf(leader) / 2 && worthOf(one) >= worth / 100,
    );
    const kin = lesser.filter(({ type }) => type?.split(" ")[0] === leader.type?.split(" ")[0]);
    const choice = kin.length > 0 ? kin : lesser;
    return choice.length > 0 ? this.random.pick(choice) : undefined;
  }
}

function worthOf(monster: FighterSpec): number {
  return xpOf(monster) || WORTH_OF_HEALTH * monster.health;
}

function rungOf(foes: readonly Group[]): Rung {
  const xp = total(foes, ([monster, count]) => count * worthOf(monster));
  const worth =
    xp *
    factorOf(
      total(foes, ([, count]) => count),
      USUAL_PARTY,
    );
  return { foes: foes.map(([{ name }, count]) => [name, count]), worth };
}
