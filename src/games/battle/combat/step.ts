import type { Random } from "../../../engine/dice/random.js";
import { total } from "../../../engine/total.js";
import { blowOf } from "../domain/attack.js";
import type { Fight, Targeting } from "../domain/character.js";
import type { Blow } from "../domain/events.js";
import { type Accuracy, ALWAYS_LANDS, type Landing } from "./accuracy.js";
import { type Combatant, combatantsOf } from "./combatant.js";
import type { Damage } from "./damage.js";
import type { DetailedBlow } from "./events.js";
import { firstStanding } from "./targeting.js";

/** One step reaching one target. */
export interface Contact {
  readonly actor: Combatant;
  readonly target: Combatant;
  readonly landing: Landing;
  readonly fight: Fight;
}

/** What a step does besides its damage. It is called on a miss too. */
export type StepEffect = (contact: Contact) => void;

/** What a step does. Each ability that the step uses amends the plan. */
export interface StepPlan {
  readonly to: "foes" | "self" | "allies";
  readonly times: number;
  readonly targets: number;
  readonly accepts: (target: Combatant) => boolean;
  /** By default, foes are picked by the actor's own targeting, and allies in list order. */
  readonly priority?: Targeting;
  readonly accuracy: Accuracy;
  readonly damageOf?: (actor: Combatant) => Damage;
  /** All targets take the same damage roll. */
  readonly sharesRoll: boolean;
  readonly effects: readonly StepEffect[];
}

/** Carries out a plan. It keeps no state, so one object serves every game. */
export class Step {
  private readonly accuracy: Accuracy;

  constructor(private readonly plan: StepPlan) {
    this.accuracy = plan.to === "foes" ? plan.accuracy : ALWAYS_LANDS;
  }

  hasTarget(actor: Combatant, fight: Fight): boolean {
    return this.withinReach(actor, fight).some(this.plan.accepts);
  }

  perform(actor: Combatant, fight: Fight): void {
    for (let done = 0; done < this.plan.times && actor.canAct(fight); done++) {
      this.reach(this.pickTargets(actor, fight), actor, fight);
    }
  }

  /** Performs the step at a target that another step has picked. */
  performAt(target: Combatant, actor: Combatant, fight: Fight): void {
    for (let done = 0; done < this.plan.times && this.plan.accepts(target); done++) {
      this.reach([target], actor, fight);
    }
  }

  private withinReach(actor: Combatant, fight: Fight): readonly Combatant[] {
    const { to } = this.plan;
    if (to === "self") return [actor];
    return combatantsOf(to === "foes" ? fight.opponentsOf(actor) : fight.alliesOf(actor));
  }

  private pickTargets(actor: Combatant, fight: Fight): readonly Combatant[] {
    const { to, targets, accepts, priority } = this.plan;
    const candidates = this.withinReach(actor, fight).filter(accepts);
    if (candidates.length <= targets) return candidates;
    const by: Targeting = priority ?? (to === "foes" ? actor.targeting : firstStanding);
    return pickSeveral(targets, candidates, by, fight.random);
  }

  private reach(targets: readonly Combatant[], actor: Combatant, fight: Fight): void {
    const shared = this.plan.sharesRoll ? this.rollDamage(actor, null, fight) : undefined;
    for (const target of targets) {
      if (!actor.canAct(fight)) return;
      const landing = this.accuracy.test(actor, target, fight.random);
      this.affect({ actor, target, landing, fight }, shared);
    }
  }

  private affect(contact: Contact, shared?: readonly number[]): void {
    this.strike(contact, shared);
    for (const effect of this.plan.effects) effect(contact);
  }

  private rollDamage(actor: Combatant, roll: number | null, fight: Fight): number[] {
    const damage = this.plan.damageOf?.(actor);
    return damage?.plus(actor.bonus("damage")).roll(roll, fight.random) ?? [];
  }

  private strike(contact: Contact, shared?: readonly number[]): void {
    const { actor, landing, fight } = contact;
    const damage = this.plan.damageOf?.(actor);
    if (!damage) return;
    const wounds = landing.hit || landing.isHalved;
    wound(contact, damage, wounds ? (shared ?? this.rollDamage(actor, landing.roll, fight)) : []);
  }
}

function pickSeveral(count: number, from: Combatant[], by: Targeting, random: Random): Combatant[] {
  const first = by(from, random);
  if (count === 1) return [first];
  const others = from.filter((other) => other !== first);
  return [first, ...pickSeveral(count - 1, others, by, random)];
}

function wound(contact: Contact, dice: Damage, amounts: readonly number[]): void {
  const { actor, target, landing, fight } = contact;
  const before = target.health;
  const plain = inflict(contact, dice.against(target, amounts, landing.isHalved === true));
  const blow = detailed(plain, total(amounts, Number), before - target.health, landing);
  fight.report?.(blow);
  actor.afterStriking(target, blow, fight);
}

function inflict({ actor, target, landing: { hit, roll } }: Contact, uncapped: number): Blow {
  return blowOf(actor, target, { hit, roll, uncapped, damage: target.sufferFrom(actor, uncapped) });
}

/** Spelled out, because spreading an object on every blow is slow. */
function detailed(blow: Blow, rolled: number, lost: number, { save }: Landing): DetailedBlow {
  const { type, by, hit, damage, health, roll, uncapped, actor, target } = blow;
  const details = { type, by, hit, damage, health, roll, uncapped, actor, target, rolled, lost };
  return save ? { ...details, save } : details;
}
