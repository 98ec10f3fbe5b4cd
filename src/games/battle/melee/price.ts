import { normalizeWord } from "../language/words.js";
import type { Creature, Formula, Scene } from "./creature.js";

export interface Cost {
  readonly pool: string;
  readonly amount: Formula;
}

export const MOST_SLOT = 9;
export const SLOTS = Array.from({ length: MOST_SLOT + 1 }, (_, level) =>
  normalizeWord(`slot ${level}`),
);

/** What a move takes from pools. */
export class Price {
  readonly pools: readonly string[];

  /** `slot` is the least level of spell slot that serves, or 0. */
  constructor(
    private readonly costs: readonly Cost[],
    private readonly slot: number,
    private readonly isUrgent: Formula,
  ) {
    this.pools = costs.map(({ pool }) => pool);
  }

  canBePaid(scene: Scene): boolean {
    return (
      this.isAffordable(scene, false) ||
      (this.isUrgent(scene) !== 0 && this.isAffordable(scene, true))
    );
  }

  /** Gives the level of the slot that was spent, or 0. */
  pay(scene: Scene): number {
    const { actor } = scene;
    const level = this.lowestSlot(actor, false) || this.lowestSlot(actor, true);
    for (const { pool, amount } of this.costs) actor.addTo(pool, -amount(scene));
    if (level > 0) actor.addTo(SLOTS[level] ?? "", -1);
    return level;
  }

  private isAffordable(scene: Scene, isUrgent: boolean): boolean {
    const { actor } = scene;
    for (const { pool, amount } of this.costs)
      if (!canPay(actor, pool, amount(scene), isUrgent)) return false;
    return this.slot === 0 || this.lowestSlot(actor, isUrgent) > 0;
  }

  private lowestSlot(actor: Creature, isUrgent: boolean): number {
    if (this.slot === 0) return 0;
    for (let level = this.slot; level <= MOST_SLOT; level++)
      if (canPay(actor, SLOTS[level] ?? "", 1, isUrgent)) return level;
    return 0;
  }
}

function canPay(payer: Creature, key: string, amount: number, isUrgent: boolean): boolean {
  const pool = payer.pool(key);
  return pool !== undefined && pool.canPay(amount, isUrgent);
}
