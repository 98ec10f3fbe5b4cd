import { Percentage } from "../../../engine/percentage.js";
import type { Ability } from "../combat/ability.js";
import { Combatant, type CombatProfile, type Feature } from "../combat/combatant.js";
import type { Damage } from "../combat/damage.js";
import { NamedAction, repertoire } from "../combat/repertoire.js";
import { Step } from "../combat/step.js";
import type { Tactic } from "../domain/character.js";
import { Flee } from "../domain/citizen.js";
import type { CastEntry } from "../scenario/cast.js";
import { stepsOf } from "../scenario/holders.js";
import { hasPlainAttack } from "../scenario/plain-attack.js";
import type { ActionSpec } from "../scenario/scenario.js";
import type { Compiler } from "./compiler.js";
import { Role } from "./role.js";

interface CompiledAction {
  readonly spec: ActionSpec;
  readonly steps: readonly Step[];
  readonly abilities: readonly Ability[];
}

/** For a scenario with abilities. Each fighter gets only those that their own keys name. */
export class CombatantRole extends Role {
  private readonly profile: CombatProfile;
  private readonly abilities: readonly Ability[];
  private readonly actions: readonly CompiledAction[];
  private readonly plainAttack?: Step;
  private readonly flight?: Flee;

  constructor(entry: CastEntry, compiler: Compiler) {
    super(entry, compiler);
    const { fighter, side } = entry;
    this.profile = compiler.combatProfileOf(entry);
    this.abilities = compiler.abilitiesIn("fighter", fighter);
    this.actions = (fighter.actions ?? []).map((action) => compiled(action, compiler));
    if (hasPlainAttack(fighter)) this.plainAttack = new Step(compiler.plainAttackOf(fighter));
    if (side === "citizen") this.flight = new Flee(Percentage.parse(compiler.rules.citizenEscape));
  }

  armedWith(damage: Damage, id: number): Combatant {
    const features = this.freshFeatures();
    const actions = this.actions.map((action) => freshAction(action, features));
    const tactic = this.flight ?? this.wrapped(repertoire(actions, this.plainAttack));
    return new Combatant(this.profile, { damage, tactic, features }, id);
  }

  private freshFeatures(): Feature[] {
    const features = this.abilities.map((ability) => ability.feature?.(this.entry.fighter));
    return features.filter((feature) => feature !== undefined);
  }

  private wrapped(tactic: Tactic): Tactic {
    const { fighter } = this.entry;
    return this.abilities.reduce(
      (inner, ability) => ability.tactic?.(inner, fighter) ?? inner,
      tactic,
    );
  }
}

function compiled(spec: ActionSpec, compiler: Compiler): CompiledAction {
  const steps = stepsOf(spec).map((step) => compiler.stepOf(step));
  return { spec, steps, abilities: compiler.abilitiesIn("action", spec) };
}

/**
 * Adds the action's conditions to `features`, so that they are notified of turns, fights and rests.
 */
function freshAction({ spec, steps, abilities }: CompiledAction, features: Feature[]): NamedAction {
  const offered = abilities.map((ability) => ability.condition?.(spec));
  const conditions = offered.filter((condition) => condition !== undefined);
  features.push(...conditions);
  return new NamedAction(spec, steps, conditions);
}
