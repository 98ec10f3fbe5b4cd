import type { Dice } from "../../../engine/dice/dice.js";
import { millionthsOf } from "../../../engine/percentage.js";
import { normalizeName } from "../../../text/words.js";
import { type Ability, usedBy } from "../combat/ability.js";
import { AttackRoll } from "../combat/accuracy.js";
import type { Combatant, CombatProfile } from "../combat/combatant.js";
import { Damage } from "../combat/damage.js";
import { Step, type StepPlan } from "../combat/step.js";
import { TARGETING } from "../combat/targeting.js";
import type { Profile, Targeting } from "../domain/character.js";
import type { DamageCap } from "../domain/damage-cap.js";
import type { Faction } from "../domain/events.js";
import type { Weapon } from "../domain/weapon.js";
import type { CastEntry } from "../scenario/cast.js";
import { readDamage } from "../scenario/damage-text.js";
import type { SpecLevel } from "../scenario/holders.js";
import { hasPlainAttack } from "../scenario/plain-attack.js";
import type { FighterSpec, Rules, Scenario, StepSpec } from "../scenario/scenario.js";
import { abilitiesOf, type BattleParts } from "./parts.js";

const ONE_FOE = {
  to: "foes",
  times: 1,
  targets: 1,
  accepts: (target: Combatant) => target.isFighting(),
  sharesRoll: false,
  effects: [],
} as const;

/** Turns a scenario's text into the objects that its fighters are made of. */
export class Compiler {
  readonly rules: Rules;
  private readonly abilities: readonly Ability[];
  private readonly armory: readonly Damage[];

  constructor(
    scenario: Scenario,
    private readonly parts: BattleParts,
  ) {
    this.rules = scenario.rules;
    this.abilities = abilitiesOf(parts);
    this.armory = scenario.armory.map(({ weapon, damage }) => this.damageOf(damage, weapon));
  }

  abilitiesIn(level: SpecLevel, spec: object): Ability[] {
    return usedBy(this.abilities, level, spec);
  }

  profileOf({ fighter, side }: CastEntry): Profile {
    const { name, health: fullHealth, attack = 0, armor = null } = fighter;
    return { name, side, fullHealth, attack, armor, cap: this.capOnBlowsAt(side) };
  }

  combatProfileOf(entry: CastEntry): CombatProfile {
    const isHero = entry.side === "hero";
    const ownCap = this.capOnBlowsAt(isHero ? "enemy" : "hero");
    const friendlyFire = (damage: number): number => ownCap.limit(damage, entry.fighter.health);
    const canRise = isHero && this.rules.fallen === "down";
    return { ...this.profileOf(entry), targeting: this.targetingOf(entry), canRise, friendlyFire };
  }

  targetingOf({ fighter, side }: CastEntry): Targeting {
    const { partyTarget, enemyTarget } = this.rules;
    return TARGETING[fighter.target ?? (side === "hero" ? partyTarget : enemyTarget) ?? "first"];
  }

  /** The fighter draws one of these weapons before the game, and keeps it. */
  weaponsOf({ fighter, side }: CastEntry): readonly Damage[] {
    const { weapon, damage } = fighter;
    if (side === "citizen" || !hasPlainAttack(fighter)) return [this.noDamage(weapon)];
    if (damage !== undefined) return [this.damageOf(damage, weapon)];
    if (weapon === undefined) return this.armory;
    return this.armory.filter(({ name }) => normalizeName(name ?? "") === normalizeName(weapon));
  }

  noDamage(weapon?: string): Damage {
    return this.damageOf("0", weapon);
  }

  stepOf(step: StepSpec): Step {
    return new Step(this.planOf(step));
  }

  planOf(step: StepSpec): StepPlan {
    const damage = step.damage === undefined ? undefined : this.damageOf(step.damage);
    const compile = (further: StepSpec): Step => this.stepOf(further);
    return this.abilitiesIn("step", step).reduce<StepPlan>(
      (plan, ability) => ability.step?.(plan, step, compile) ?? plan,
      { ...ONE_FOE, accuracy: new AttackRoll(step.attack), damageOf: damage && (() => damage) },
    );
  }

  plainAttackOf(fighter: FighterSpec): StepPlan {
    const step = this.abilitiesIn("fighter", fighter).reduce<StepSpec>(
      (keys, ability) => ({ ...keys, ...ability.plainAttack?.(fighter) }),
      {},
    );
    return { ...this.planOf(step), damageOf: (actor) => actor.damage };
  }

  private capOnBlowsAt(side: Faction): DamageCap {
    const { heroCap, enemyCap } = this.rules;
    return this.parts.cap(millionthsOf(side === "hero" ? enemyCap : heroCap), side);
  }

  private damageOf(text: string, name?: string): Damage {
    const doubles = this.rules.criticals === "double-dice";
    const makeWeapon = (dice: Dice): Weapon =>
      this.parts.weapon(name ?? null, dice, doubles ? dice.doubled() : dice);
    return new Damage(readDamage(text), makeWeapon);
  }
}
