import type { Duellist } from "../combat/duellist.js";
import { atLevel, type CastContext, type Scaling } from "../combat/spell-effect.js";
import { formula, type Formula } from "../stats/formula.js";

const EMPOWERED = 1.5;

/** The dice of an effect, which grow with caster level and answer to metamagic. */
export class Amount {
  private readonly byLevel: Formula[] = [];

  constructor(private readonly dice: Scaling<string>) {}

  at({ level }: CastContext): Formula {
    return (this.byLevel[level] ??= formula(atLevel(this.dice, level)));
  }

  roll(context: CastContext, roller: Duellist): number {
    const dice = this.at(context);
    let sum = 0;
    for (let time = 0; time < context.times; time++) {
      sum += context.metamagic === "maximise" ? dice.most : roller.rollDice(dice);
    }
    return Math.floor(this.empowered(sum, context));
  }

  mean(context: CastContext): number {
    const { mean, most } = this.at(context);
    return this.empowered(context.metamagic === "maximise" ? most : mean, context);
  }

  /** Only what is rolled can be empowered. */
  private empowered(amount: number, context: CastContext): number {
    const { terms } = this.at(context).dice;
    return context.metamagic === "empower" && terms.length > 0 ? amount * EMPOWERED : amount;
  }
}

/** One die for each caster level, up to a most. */
export function diePerLevel(sides: number, most: number): (level: number) => string {
  return (level) => `${Math.min(level, most)}d${sides}`;
}

/** Some dice, and the caster level on top, up to a most. */
export function plusLevel(dice: string, most: number): (level: number) => string {
  return (level) => `${dice}+${Math.min(level, most)}`;
}

export function tenPerLevel(level: number): string {
  return `${Math.min(10 * level, 150)}`;
}
