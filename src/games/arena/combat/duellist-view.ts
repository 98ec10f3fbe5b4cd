import type { CharacterSheet } from "../character/character.js";
import type { ArenaProfile } from "../character/profile.js";
import type { Kit } from "../gear/kit.js";
import type { SaveKind } from "../stats/abilities.js";
import type { Stat, StatEffect, Trait } from "../stats/effects.js";
import type { Hook } from "../stats/hook.js";
import type { Supplies, Supply } from "./supplies.js";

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
