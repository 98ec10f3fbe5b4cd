import type { Dice } from "../../../engine/dice/dice.js";
import type { Random } from "../../../engine/dice/random.js";
import { type Blueprint, Creature } from "../melee/creature.js";
import type { CastEntry } from "../scenario/cast.js";
import type { Compiler } from "./compiler.js";
import { drawn } from "./duels.js";

/** One entry of the cast. */
interface Role {
  readonly firstId: number;
  readonly count: number;
  readonly dice?: Dice;
  readonly blueprints: readonly Blueprint[];
}

/** Some entries of the cast, who bring creatures to each game. */
export class Roster {
  private readonly roles: readonly Role[];
  private readonly isReusable: boolean;
  private last: readonly Creature[] | undefined = undefined;

  /** Plain fights leave only wounds, and healing those is quicker than making new creatures. */
  constructor(entries: readonly CastEntry[], compiler: Compiler, isPlain: boolean) {
    this.roles = entries.map((entry) => roleOf(entry, compiler));
    this.isReusable = isPlain && this.roles.every(isFixed);
  }

  muster(random: Random): readonly Creature[] {
    if (!this.isReusable) return this.recruit(random);
    this.last ??= this.recruit(random);
    for (const creature of this.last) creature.forgetPlainFights();
    return this.last;
  }

  private recruit(random: Random): Creature[] {
    const creatures: Creature[] = [];
    for (const { firstId, count, dice, blueprints } of this.roles) {
      const end = firstId + (dice ? dice.roll(random) : count);
      for (let id = firstId; id < end; id++)
        creatures.push(new Creature(drawn(blueprints, random), id));
    }
    return creatures;
  }
}

function roleOf({ fighter, side, firstId, count, dice }: CastEntry, compiler: Compiler): Role {
  return { firstId, count, dice, blueprints: compiler.blueprints(fighter, side) };
}

/** Nothing about it is left to chance. */
function isFixed({ dice, blueprints }: Role): boolean {
  return dice === undefined && blueprints.length === 1;
}
