import type { Random } from "../../../engine/dice/random.js";
import { formula, type Formula } from "../character/formula.js";
import { atLevel, type Force, type Scaling } from "./working.js";

const EMPOWERED = 1.5;

/** The dice of a working, which grow with caster level and answer to metamagic. */
export class Amount {
  private readonly byLevel: Formula[] = [];

  constructor(private readonly dice: Scaling<string>) {}

  at({ level }: Force): Formula {
    return (this.byLevel[level] ??= formula(atLevel(this.dice, level)));
  }

  roll(force: Force, random: Random): number {
    const { dice, most } = this.at(force);
    let sum = 0;
    for (let time = 0; time < force.times; time++) {
      sum += force.metamagic === "maximise" ? most : dice.roll(random);
    }
    return Math.floor(this.empowered(sum, force));
  }

  mean(force: Force): number {
    const { mean, most } = this.at(force);
    return this.empowered(force.metamagic === "maximise" ? most : mean, force);
  }

  /** Only what is rolled can be empowered. */
  private empowered(amount: number, force: Force): number {
    const { terms } = this.at(force).dice;
    return force.metamagic === "empower" && terms.length > 0 ? amount * EMPOWERED : amount;
  }
}
