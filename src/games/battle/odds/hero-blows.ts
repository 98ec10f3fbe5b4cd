import { total } from "../../../engine/total.js";
import { type Chance, Distribution } from "./distribution.js";

/** The hero's blows at one foe. Only those that wound are counted, so their number is bounded. */
export class HeroBlows {
  readonly failChance: number;
  private readonly wounds: readonly Chance[];

  constructor(
    blows: readonly Chance[],
    private readonly foeHealth: number,
  ) {
    const wounds = blows.filter(([damage]) => damage > 0);
    const woundChance = total(wounds, ([, chance]) => chance);
    this.failChance = Math.max(0, 1 - woundChance);
    this.wounds = wounds.map(([damage, chance]) => [damage, chance / woundChance]);
  }

  /** The chance that the first wound kills, that the second does, and so on. */
  *killChances(): Generator<number> {
    const wound = Distribution.of(this.wounds, this.foeHealth);
    for (let alive = Distribution.ZERO; alive.width > 0;) {
      const before = alive.mass();
      alive = alive.plus(wound, this.foeHealth);
      yield Math.max(0, before - alive.mass());
    }
  }

  /** Roughly the multiplications for all the wounds, given those for the reply to each. */
  work(replyWork: number): number {
    const meanWound = total(this.wounds, ([damage, chance]) => damage * chance);
    const wounds = Math.ceil(this.foeHealth / meanWound) + 2;
    return wounds * (this.foeHealth * (this.wounds.length + 8) + replyWork);
  }
}
