import type { Action, Fight, Tactic } from "../domain/character.js";
import type { ActionSpec } from "../scenario/scenario.js";
import type { Combatant, Feature } from "./combatant.js";
import type { Step } from "./step.js";

/** What must hold for an action to be ready. It is a feature too, so that it can recover. */
export interface ActionCondition extends Feature {
  isMet(actor: Combatant, fight: Fight): boolean;
  /** Called each time that the action is taken. */
  spend?(): void;
}

const WAIT: Action = { perform: () => undefined };

/** One entry of a fighter's `actions`, in one game. */
export class NamedAction implements Action {
  constructor(
    private readonly spec: ActionSpec,
    private readonly steps: readonly Step[],
    private readonly conditions: readonly ActionCondition[],
  ) {}

  isBonus(): boolean {
    return this.spec.bonus === true;
  }

  isReady(actor: Combatant, fight: Fight): boolean {
    const isAllowed = this.conditions.every((condition) => condition.isMet(actor, fight));
    return isAllowed && this.steps[0]?.hasTarget(actor, fight) === true;
  }

  perform(actor: Combatant, fight: Fight): void {
    for (const condition of this.conditions) condition.spend?.();
    fight.report?.({
      type: "action",
      actor: actor.id,
      name: this.spec.name,
      bonus: this.isBonus(),
    });
    for (const step of this.steps) step.perform(actor, fight);
  }
}

/** The first ready bonus action, then the first ready other one, or else the plain attack. */
export function repertoire(actions: readonly NamedAction[], plain: Action = WAIT): Tactic {
  const bonuses = actions.filter((action) => action.isBonus());
  const main = new FirstReady(
    actions.filter((action) => !action.isBonus()),
    plain,
  );
  return bonuses.length > 0 ? new OneAfterAnother(new FirstReady(bonuses, WAIT), main) : main;
}

class FirstReady implements Tactic {
  constructor(
    private readonly actions: readonly NamedAction[],
    private readonly otherwise: Action,
  ) {}

  choose(actor: Combatant, fight: Fight): Action {
    return this.actions.find((action) => action.isReady(actor, fight)) ?? this.otherwise;
  }
}

/** The second tactic chooses only when the first has acted, since that may change what is ready. */
class OneAfterAnother implements Tactic, Action {
  constructor(
    private readonly first: Tactic,
    private readonly second: Tactic,
  ) {}

  choose(): Action {
    return this;
  }

  perform(actor: Combatant, fight: Fight): void {
    follow(this.first, actor, fight);
    if (actor.canAct(fight)) follow(this.second, actor, fight);
  }
}

function follow(tactic: Tactic, actor: Combatant, fight: Fight): void {
  const action = tactic.choose(actor, fight);
  action.perform(actor, fight);
}
