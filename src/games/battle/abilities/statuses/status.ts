import { Dice } from "../../../../engine/dice/dice.js";
import type { Combatant, CombatStat } from "../../combat/combatant.js";
import { type SaveSpec, SavingThrow } from "../../combat/saving-throw.js";
import type { Fight } from "../../domain/character.js";
import { normalizeWord } from "../../scenario/damage-text.js";

export interface StatusSpec {
  readonly name: string;
  readonly turns?: number;
  readonly attack?: number;
  readonly armor?: number;
  readonly saves?: number;
  readonly damage?: number;
  readonly advantage?: boolean;
  readonly disadvantage?: boolean;
  readonly exposed?: boolean;
  readonly skip?: boolean;
  readonly bleed?: string;
  readonly avoid?: SaveSpec;
  readonly shake?: SaveSpec;
}

/** What one kind of status does to whoever bears it. */
export class Status {
  /** The normalised name, so that different spellings match. */
  readonly key: string;
  readonly name: string;
  readonly turns: number;
  private readonly bleeding?: Dice;
  private readonly avoiding?: SavingThrow;
  private readonly shaking?: SavingThrow;

  constructor(private readonly spec: StatusSpec) {
    this.key = normalizeWord(spec.name);
    this.name = spec.name;
    this.turns = spec.turns ?? Infinity;
    if (spec.bleed !== undefined) this.bleeding = Dice.parse(spec.bleed);
    if (spec.avoid) this.avoiding = new SavingThrow(spec.avoid);
    if (spec.shake) this.shaking = new SavingThrow(spec.shake);
  }

  bonus(stat: CombatStat | "saves"): number {
    return Number(this.spec[stat] ?? 0);
  }

  skipsActions(): boolean {
    return this.spec.skip === true;
  }

  /** Bleeding ignores all defences and caps. */
  bleed(bearer: Combatant, fight: Fight): void {
    if (!this.bleeding) return;
    const damage = this.bleeding.roll(fight.random);
    bearer.setHealth(bearer.health - damage);
    const { id: target, health } = bearer;
    fight.report?.({ type: "bled", target, status: this.name, damage, health });
  }

  isAvoidedBy(target: Combatant, fight: Fight): boolean {
    return this.avoiding?.roll(target, fight.random).passed ?? false;
  }

  isShakenOffBy(bearer: Combatant, fight: Fight): boolean {
    return this.shaking?.roll(bearer, fight.random).passed ?? false;
  }
}
