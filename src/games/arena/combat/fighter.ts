import type { Emit } from "../../../engine/events.js";
import type { Random } from "../../../engine/dice/random.js";
import type { Profile } from "../character/profile.js";
import type { Action } from "./action.js";
import { type Condition, type Lasting, TURNS_IN_ROUND } from "./condition.js";
import type { Contender } from "./contender.js";
import type { CombatEvent, Side, Wound } from "./events.js";
import type { Figure } from "./forecast.js";
import { SPARE_HIT_POINTS, Supplies } from "./supplies.js";

/** Where a bout is fought: its dice, and its audience. */
export interface Ring {
  readonly random: Random;
  readonly emit: Emit<CombatEvent>;
}

const NOTHING: readonly Lasting[] = [];

/** A contender for the length of one bout: their wounds, conditions and supplies. */
export class Fighter implements Figure {
  profile: Profile;
  actions: readonly Action[];
  lasting = NOTHING;
  flatFooted = true;
  readonly supplies: Supplies;
  private wounds = 0;

  constructor(
    private readonly contender: Contender,
    readonly side: Side,
    readonly ring: Ring,
  ) {
    this.profile = contender.profile;
    this.actions = contender.actions;
    this.supplies = new Supplies(contender.stock);
  }

  get health(): number {
    return Math.max(0, this.profile.hitPoints - this.wounds);
  }

  isDown(): boolean {
    return this.health === 0;
  }

  hurt(wound: Wound): void {
    const spared = this.supplies.draw(SPARE_HIT_POINTS, wound.amount);
    this.wounds += wound.amount - spared;
    const full = this.profile.hitPoints;
    this.ring.emit({ type: "damage", to: this.side, wound, spared, health: this.health, full });
    this.react(wound.amount);
  }

  heal(most: number): void {
    const amount = Math.min(most, this.wounds);
    this.wounds -= amount;
    const full = this.profile.hitPoints;
    this.ring.emit({ type: "healed", to: this.side, amount, health: this.health, full });
  }

  slay(): void {
    this.wounds = Infinity;
    this.ring.emit({ type: "slain", to: this.side });
  }

  gain(condition: Condition, span: number): void {
    const { name: effect, quiet } = condition;
    const rounds = span === Infinity ? null : Math.floor(span);
    if (!quiet) this.ring.emit({ type: "effect-began", to: this.side, effect, rounds });
    this.bear([...this.besides(effect), { condition, turnsLeft: span * TURNS_IN_ROUND }]);
    condition.onStart?.(this);
  }

  lose(effect: string): void {
    const lost = this.lasting.find(({ condition }) => condition.name === effect);
    if (!lost) return;
    if (!lost.condition.quiet) this.ring.emit({ type: "effect-ended", to: this.side, effect });
    this.bear(this.besides(effect));
  }

  /** Before every turn, whoever's it is. */
  passTime(): void {
    for (const lasting of this.lasting) {
      const { name, fuel } = lasting.condition;
      if (--lasting.turnsLeft <= 0) this.expire(lasting.condition);
      else if (fuel && this.supplies.left(fuel) === 0) this.lose(name);
    }
  }

  /** Says whether they can act. Shaking off a condition takes the whole turn. */
  beginTurn(): boolean {
    const isAble = !this.profile.has("cannot act");
    this.flatFooted = false;
    for (const { condition } of this.lasting) condition.onTurn?.(this);
    if (!isAble) this.ring.emit({ type: "turn-lost", by: this.side, cause: "condition" });
    return isAble;
  }

  private react(damage: number): void {
    if (damage === 0 || this.isDown()) return;
    for (const { condition } of this.lasting) condition.onHurt?.(this, damage);
  }

  private expire(condition: Condition): void {
    this.lose(condition.name);
    if (!this.isDown()) condition.onExpiry?.(this);
  }

  private besides(name: string): Lasting[] {
    return this.lasting.filter(({ condition }) => condition.name !== name);
  }

  /** Hit points follow Constitution, so a change of conditions can end the bout. */
  private bear(lasting: readonly Lasting[]): void {
    const { profile, actions } = this.contender;
    const wasUp = !this.isDown();
    const granted = lasting.map(({ condition }) => condition.grants).filter((action) => !!action);
    this.lasting = lasting;
    this.profile = lasting.reduce((before, { condition }) => before.with(condition), profile);
    this.actions = granted.length > 0 ? actions.concat(granted) : actions;
    if (wasUp && this.isDown()) this.slay();
  }
}
