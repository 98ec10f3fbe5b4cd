import { total } from "../../../engine/total.js";
import { type Span, spanOf, survivalBound } from "./bounds.js";
import { type Chance, Distribution } from "./distribution.js";

/** The hero's turns against one foe. Only those that wound are counted, so their number is bounded. */
export class HeroTurns {
  readonly failChance: number;
  private readonly wounds: readonly Chance[];

  constructor(
    private readonly turn: readonly Chance[],
    private readonly foeHealth: number,
  ) {
    const wounds = turn.filter(([damage]) => damage > 0);
    const woundChance = total(wounds, ([, chance]) => chance);
    this.failChance = Math.max(0, 1 - woundChance);
    this.wounds = wounds.map(([damage, chance]) => [damage, chance / woundChance]);
  }

  /** The chance that the first wound kills, that the second does, and so on. */
  *killChances(): Generator<number> {
    if (this.wounds.length === 0) return;
    const wound = Distribution.of(this.wounds, this.foeHealth);
    for (let alive = Distribution.ZERO; alive.width > 0;) {
      const before = alive.mass();
      alive = alive.plus(wound, this.foeHealth);
      yield Math.max(0, before - alive.mass());
    }
  }

  /** The fewest and the most turns that the kill can take. */
  turnsToKill(): Span {
    const { least, most } = spanOf(this.turn);
    return { least: Math.ceil(this.foeHealth / most), most: Math.ceil(this.foeHealth / least) };
  }

  /** An upper bound on the chance that the foe survives `turns` turns. */
  survivalBound(turns: number): number {
    return survivalBound(this.turn, turns, this.foeHealth);
  }

  /** Estimates the multiplications for the whole fight. `replyWork` is the cost for each wound. */
  work(replyWork: number): number {
    if (this.wounds.length === 0) return 0;
    const meanWound = total(this.wounds, ([damage, chance]) => damage * chance);
    const wounds = Math.ceil(this.foeHealth / meanWound) + 2;
    return wounds * (this.foeHealth * (this.wounds.length + 8) + replyWork);
  }
}
