import type { Random } from "../../../engine/dice/random.js";

/** When a pool is refilled. `turn` is as its owner's starts, and `game` only by a long rest. */
export const PERIODS = ["turn", "any turn", "fight", "rest", "game"] as const;
export type Period = (typeof PERIODS)[number];

export interface PoolRule {
  /** What costs call it. */
  readonly key: string;
  readonly name: string;
  readonly size: number;
  readonly start: number;
  readonly per: Period;
  readonly regain: number;
  /** It is back at its start for each fight, whatever its period. */
  readonly resets: boolean;
  /** It fills when a d6 at the start of a turn shows at least this. */
  readonly recharge?: number;
}

/** A counter that moves are paid from: mana, slots, uses, the reaction. */
export class Pool {
  readonly key: string;
  left: number;
  /** What is held back for later fights. */
  private reserve = 0;

  constructor(private readonly rule: PoolRule) {
    this.key = rule.key;
    this.left = rule.start;
  }

  get name(): string {
    return this.rule.name;
  }

  outlastsAFight(): boolean {
    return !this.rule.resets && this.rule.per !== "fight";
  }

  /** Rolls its d6, if it has one and is not full. Gives whether that filled it. */
  recharge(random: Random): boolean {
    const { recharge, size } = this.rule;
    if (recharge === undefined || this.left === size || random.roll(6) < recharge) return false;
    this.left = size;
    return true;
  }

  canPay(amount: number, isUrgent: boolean): boolean {
    return this.left - (isUrgent ? 0 : this.reserve) >= amount;
  }

  add(amount: number): void {
    this.left = Math.min(this.rule.size, Math.max(0, this.left + amount));
  }

  refill(period: Period): void {
    if (period === this.rule.per) this.add(this.rule.regain);
    if (period === "game" || (period === "fight" && this.rule.resets)) this.left = this.rule.start;
  }

  /** Keeps all but an even share, rounded up, of a daily pool. */
  ration(fights: number): void {
    const isDaily = this.rule.per === "game" && !this.rule.resets && this.rule.start > 0;
    this.reserve = isDaily ? this.left - Math.ceil(this.left / fights) : 0;
  }
}
