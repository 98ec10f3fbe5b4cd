import type { Random } from "../../../engine/dice/random.js";
import type { Emit } from "../../../engine/events.js";
import type { CharacterSheet } from "../character/character.js";
import type { ArenaProfile } from "../character/profile.js";
import type { Kit } from "../gear/kit.js";
import type { SaveKind } from "../stats/abilities.js";
import type { Stat, StatEffect, Trait } from "../stats/effects.js";
import type { Formula } from "../stats/formula.js";
import type { Hook } from "../stats/hook.js";
import type { ActionVerb, CombatEvent, Corner, Wound } from "./events.js";
import { OPENINGS_TAKEN, SPARE_HIT_POINTS, type Stock, Supplies, type Supply } from "./supplies.js";

export const TURNS_IN_ROUND = 2;

/** Where a bout is fought: its dice, and its audience. */
export interface BoutContext {
  readonly random: Random;
  readonly emit: Emit<CombatEvent>;
}

/** An effect that comes and goes during a bout. It takes the place of any other of its name. */
export interface Condition extends StatEffect {
  /** It comes and goes unannounced, because something else tells of it. */
  readonly quiet?: true;
  /** A supply without which it ends early. */
  readonly fuel?: Supply;
  readonly onStart?: (bearer: Duellist) => void;
  /** At the start of each of the bearer's turns. */
  readonly onTurn?: (bearer: Duellist) => void;
  readonly onHurt?: (bearer: Duellist, amount: number) => void;
  /** When its time is up, but not when it is cut short. */
  readonly onExpiry?: (bearer: Duellist) => void;
}

interface Lasting {
  readonly condition: Condition;
  /** Counts both fighters' turns, so that it ends at the point of the round where it began. */
  turnsLeft: number;
}

const NOTHING: readonly Lasting[] = [];

/** A fighter as they stand, or as they might. It answers questions, and nothing can be done to it. */
export class DuellistView {
  constructor(
    public profile: ArenaProfile,
    protected readonly supplies: Supplies,
    protected wounds = 0,
    public flatFooted = false,
  ) {}

  get health(): number {
    return this.hitPoints - this.wounds;
  }

  get hitPoints(): number {
    return this.profile.hitPoints;
  }

  get character(): CharacterSheet {
    return this.profile.character;
  }

  get kit(): Kit {
    return this.profile.kit;
  }

  has(trait: Trait): boolean {
    return this.profile.has(trait);
  }

  bonus(stat: Stat): number {
    return this.profile.bonus(stat);
  }

  save(kind: SaveKind, against: readonly Stat[]): number {
    return this.profile.save(kind, against);
  }

  under(effect: StatEffect): StatEffect | undefined {
    return this.profile.under(effect);
  }

  adjusted<Context, Value>(hook: Hook<Context, Value>, context: Context, value: Value): Value {
    return this.profile.adjusted(hook, context, value);
  }

  left(supply: Supply): number {
    return this.supplies.left(supply);
  }

  /** As they would be under one more effect. */
  imagined(effect: StatEffect): DuellistView {
    return new DuellistView(this.profile.with(effect), this.supplies, this.wounds, this.flatFooted);
  }

  unhurt(): DuellistView {
    return new DuellistView(this.profile, this.supplies, 0, this.flatFooted);
  }
}

/** A character for the length of one bout: their wounds, conditions and supplies. */
export class Duellist extends DuellistView {
  private lasting = NOTHING;
  private readonly random: Random;
  /** Tells the audience what has happened. */
  readonly report: Emit<CombatEvent>;

  constructor(
    /** As they came through the gate. */
    readonly rested: ArenaProfile,
    stock: Stock,
    readonly side: Corner,
    context: BoutContext,
  ) {
    super(rested, new Supplies(stock), 0, true);
    this.random = context.random;
    this.report = context.emit;
  }

  override get health(): number {
    return Math.max(0, this.hitPoints - this.wounds);
  }

  get conditions(): string[] {
    return this.lasting.map(({ condition }) => condition.name);
  }

  isDown(): boolean {
    return this.health === 0;
  }

  roll(sides: number): number {
    return this.random.roll(sides);
  }

  rollDice({ dice }: Formula): number {
    return dice.roll(this.random);
  }

  restock(supply: Supply, amount: number): void {
    this.supplies.set(supply, amount);
  }

  /** Takes as much as is wanted, or as there is, and says how much that was. */
  draw(supply: Supply, wanted: number): number {
    const drawn = Math.min(wanted, this.left(supply));
    if (drawn > 0) this.restock(supply, this.left(supply) - drawn);
    return drawn;
  }

  hurt(wound: Wound): void {
    const spared = this.draw(SPARE_HIT_POINTS, wound.amount);
    this.wounds += wound.amount - spared;
    const { health, hitPoints: full } = this;
    this.report({ type: "damage", to: this.side, wound, spared, health, full });
    if (wound.amount === 0 || this.isDown()) return;
    for (const { condition } of this.lasting) condition.onHurt?.(this, wound.amount);
  }

  heal(most: number): void {
    const amount = Math.min(most, this.wounds);
    this.wounds -= amount;
    const { health, hitPoints: full } = this;
    this.report({ type: "healed", to: this.side, amount, health, full });
  }

  slay(): void {
    this.wounds = Infinity;
    this.report({ type: "slain", to: this.side });
  }

  /** Tells that something has no effect on them. */
  ignore(source: string): void {
    this.report({ type: "unaffected", to: this.side, source });
  }

  /** Tells that a feat or a feature comes into play. */
  announce(name: string, deed: ActionVerb = "uses"): void {
    this.report({ type: "action", by: this.side, deed, name });
  }

  gain(condition: Condition, span: number): void {
    const { name: effect, quiet } = condition;
    const rounds = span === Infinity ? null : Math.floor(span);
    if (!quiet) this.report({ type: "effect-began", to: this.side, effect, rounds });
    this.bear([...this.besides(effect), { condition, turnsLeft: span * TURNS_IN_ROUND }]);
    condition.onStart?.(this);
  }

  lose({ name: effect }: Condition): void {
    const lost = this.lasting.find(({ condition }) => condition.name === effect);
    if (!lost) return;
    if (!lost.condition.quiet) this.report({ type: "effect-ended", to: this.side, effect });
    this.bear(this.besides(effect));
  }

  /** Called on both fighters before every turn. */
  passTime(): void {
    for (const lasting of this.lasting) {
      const { condition } = lasting;
      lasting.turnsLeft--;
      if (lasting.turnsLeft <= 0) this.expire(condition);
      else if (condition.fuel && this.left(condition.fuel) === 0) this.lose(condition);
    }
  }

  /** Says whether they can act. Shaking off a condition takes the whole turn. */
  beginTurn(): boolean {
    const isAble = !this.has("cannot act");
    this.flatFooted = false;
    this.draw(OPENINGS_TAKEN, Infinity);
    for (const { condition } of this.lasting) condition.onTurn?.(this);
    if (!isAble) this.report({ type: "turn-lost", by: this.side, cause: "condition" });
    return isAble;
  }

  private expire(condition: Condition): void {
    this.lose(condition);
    if (!this.isDown()) condition.onExpiry?.(this);
  }

  private besides(name: string): Lasting[] {
    return this.lasting.filter(({ condition }) => condition.name !== name);
  }

  /** Hit points follow Constitution, so a change of conditions can end the bout. */
  private bear(lasting: readonly Lasting[]): void {
    const wasUp = !this.isDown();
    this.lasting = lasting;
    this.profile = lasting.reduce((before, { condition }) => before.with(condition), this.rested);
    if (wasUp && this.isDown()) this.slay();
  }
}
