import type { Combatant } from "../combat/combatant.js";
import type { Damage } from "../combat/damage.js";
import type { StepPlan } from "../combat/step.js";
import type { CastEntry } from "../scenario/cast.js";
import { stepsOf } from "../scenario/holders.js";
import { hasPlainAttack } from "../scenario/plain-attack.js";
import type { FighterSpec, StepSpec } from "../scenario/scenario.js";
import { CombatantRole } from "../setup/combatant-role.js";
import type { Compiler } from "../setup/compiler.js";

/** A step, and the one that follows where it lands. */
export interface StepChain {
  readonly plan: StepPlan;
  readonly then?: StepChain;
}

/** A fighter with one of the weapons that they may draw, and what they do on every turn. */
export interface Striker {
  readonly actor: Combatant;
  readonly routine: readonly StepChain[];
}

/** An entry of the cast as the solver sees it: a fighter whose every turn is the same. */
export class SolverFighter {
  /** This fighter at full health, as a target for blows. Its weapon does not matter for that. */
  readonly target: Combatant;
  private readonly role: CombatantRole;
  private readonly routine: readonly StepChain[];

  constructor(
    readonly entry: CastEntry,
    compiler: Compiler,
  ) {
    this.role = new CombatantRole(entry, compiler);
    this.routine = routineOf(entry.fighter, compiler);
    this.target = this.role.armedWith(compiler.noDamage(), 0);
  }

  get weapons(): readonly Damage[] {
    return this.role.weapons;
  }

  /** One for each weapon that the fighter may draw. All are equally likely. */
  strikers(): Striker[] {
    return this.weapons.map((weapon) => ({
      actor: this.role.armedWith(weapon, 0),
      routine: this.routine,
    }));
  }
}

/**
 * A solvable fighter has no limited actions, so it always uses its first bonus and main actions.
 */
function routineOf(fighter: FighterSpec, compiler: Compiler): StepChain[] {
  const bonus = fighter.actions?.find((action) => action.bonus);
  const main = fighter.actions?.find((action) => !action.bonus);
  const steps = [bonus, main].flatMap((action) => (action ? stepsOf(action) : []));
  const plain = !main && hasPlainAttack(fighter) ? [{ plan: compiler.plainAttackOf(fighter) }] : [];
  return [...steps.map((step) => chainOf(step, compiler)), ...plain];
}

function chainOf(step: StepSpec, compiler: Compiler): StepChain {
  return { plan: compiler.planOf(step), then: step.then && chainOf(step.then, compiler) };
}
