import { MODIFIERS } from "../language/modifiers.js";
import { MOMENTS } from "../language/moments.js";
import type { Recipients } from "../language/specs.js";
import { MOST_TIMES } from "../scenario/limits.js";
import { confirmHit } from "./attack-roll.js";
import type { Damage } from "./blow.js";
import { sumOf } from "./defences.js";
import type { Creature, Formula, Harm, Landing, Scene, Targeting } from "./creature.js";
import { has, holds } from "./modified.js";
import { facing, landingOf, trialAfter } from "./scene.js";
import { pickSome, TARGETING } from "./targeting.js";
import { fire, fireAllies } from "./triggers.js";

/** What a step does to one target besides its damage. It is called on a miss too. */
export type StepEffect = (scene: Scene) => void;
export type Check = (scene: Scene) => boolean;

export interface StepPlan {
  readonly to: Recipients;
  readonly times: Formula;
  readonly targets: Formula;
  /** Left out: foes are picked by the actor's own targeting, and allies in list order. */
  readonly priority?: Targeting;
  /** Whether the step may go to the scene's target, and whether it could then do anything. */
  readonly accepts: Check;
  readonly matters: Check;
  /** Whether it passes over those to whom it could do nothing, while there are others. */
  readonly isDiscerning: boolean;
  /** A step of a move that was set off goes on even when the fight has just ended. */
  readonly isTriggered: boolean;
  readonly trial: Landing;
  /** Rolls to see whether it lands. Left out: it always does. */
  readonly land?: StepEffect;
  readonly damage?: Damage;
  readonly effects: readonly StepEffect[];
}

/** One step, or several. It keeps no state, so one object serves every game. */
export interface Routine {
  /** Whether it could do anything to anyone now, and whether it could if its tests held. */
  readonly matters: Check;
  readonly couldMatter: Check;
  readonly perform: StepEffect;
}

export class Step {
  private readonly isAttack: boolean;
  private readonly isSave: boolean;
  private readonly damage?: Damage;
  private readonly recipients: Reach;

  constructor(
    private readonly plan: StepPlan,
    private readonly when: Formula,
  ) {
    this.isAttack = isTagged(plan.trial, "attack");
    this.isSave = isTagged(plan.trial, "save");
    this.damage = plan.damage;
    this.recipients = REACH[plan.to];
  }

  isDue(scene: Scene): boolean {
    return this.when(scene) !== 0;
  }

  hasTarget(scene: Scene): boolean {
    return this.recipients(scene).some((target) => this.accepts(this.trying(target, scene)));
  }

  matters(scene: Scene): boolean {
    for (const target of this.recipients(scene)) {
      const trial = this.trying(target, scene);
      if (this.accepts(trial) && this.plan.matters(trial)) return true;
    }
    return false;
  }

  perform(scene: Scene): void {
    const times = Math.min(this.plan.times(scene), MOST_TIMES);
    for (let done = 0; done < times && this.mayGoOn(scene); done++)
      this.reach(this.pick(scene), scene);
  }

  private mayGoOn({ actor, fight }: Scene): boolean {
    const isSecondAttack = this.isAttack && actor.hasAttacked && fight.current === actor;
    if (isSecondAttack && holds(MODIFIERS.slowed, actor, fight)) return false;
    return this.plan.isTriggered || (actor.isFighting() && fight.isOn());
  }

  private trying(target: Creature, scene: Scene): Scene {
    return facing(scene, target, trialAfter(scene.landing, this.plan.trial));
  }

  private readonly accepts = (scene: Scene): boolean => {
    const { actor, target } = scene;
    if (!this.plan.accepts(scene)) return false;
    if (actor === target) return true;
    return !has(MODIFIERS.spares, actor, scene) && !has(MODIFIERS.untouchable, target, scene);
  };

  private pick(scene: Scene): readonly Creature[] {
    const { to, targets, priority } = this.plan;
    const candidates = this.candidates(scene);
    const count = targets(scene);
    if (candidates.length <= count) return candidates;
    const by = priority ?? (to === "foes" ? undefined : TARGETING.first);
    return pickSome(count, candidates, scene, by);
  }

  private candidates(scene: Scene): readonly Creature[] {
    const accepted = this.those(this.recipients(scene), this.accepts, scene);
    if (!this.plan.isDiscerning || accepted.length < 2) return accepted;
    const best = this.those(accepted, this.plan.matters, scene);
    return best.length > 0 ? best : accepted;
  }

  /** Most often all pass, and then no list is made. */
  private those(all: readonly Creature[], check: Check, scene: Scene): readonly Creature[] {
    const passes = (one: Creature): boolean => check(this.trying(one, scene));
    const first = all.findIndex((one) => !passes(one));
    if (first < 0) return all;
    return all.filter((one, at) => at < first || (at > first && passes(one)));
  }

  private reach(targets: readonly Creature[], scene: Scene): void {
    const isShared = this.isSave && targets.length > 0;
    const shared = isShared ? this.damage?.roll(this.meeting(scene.actor, scene)) : undefined;
    for (const target of targets) if (this.mayGoOn(scene)) this.affect(target, scene, shared);
  }

  private meeting(target: Creature, scene: Scene): Scene {
    return facing(scene, target, landingOf(this.plan.trial, scene, target));
  }

  /** Gives the scene as it stands afterwards, since a guard may have stepped in. */
  private land(target: Creature, cause: Scene, shared?: readonly Harm[]): Scene {
    const scene = this.meeting(target, cause);
    if (shared) scene.landing.damage = sumOf(shared);
    if (this.isAttack) return this.attack(announceAttack(scene));
    this.plan.land?.(scene);
    return scene;
  }

  private attack(scene: Scene): Scene {
    if (scene.landing.isCancelled) scene.landing.hit = false;
    else this.plan.land?.(scene);
    confirmHit(scene);
    return redirected(scene);
  }

  private affect(target: Creature, cause: Scene, shared?: readonly Harm[]): void {
    const scene = this.land(target, cause, shared);
    this.damage?.deal(scene, shared);
    if ((this.damage || this.isAttack) && scene.actor !== scene.target) afterBlow(scene);
    for (const effect of this.plan.effects) effect(scene);
  }
}

type Reach = (scene: Scene) => readonly Creature[];

const REACH: Readonly<Record<Recipients, Reach>> = {
  self: ({ actor }) => [actor],
  target: ({ target }) => [target],
  ally: ({ actor, origin }) => [origin.trigger?.target ?? actor],
  giver: ({ actor, origin }) => [origin.status?.giver ?? actor],
  allies: ({ actor, fight }) => fight.alliesOf(actor).members,
  "other allies": ({ actor, fight }) =>
    fight.alliesOf(actor).members.filter((one) => one !== actor),
  foes: foesOf,
};

function foesOf({ actor, fight, origin }: Scene): readonly Creature[] {
  if (origin.aim) return [origin.aim];
  if (holds(MODIFIERS.turncoat, actor, fight))
    return fight.alliesOf(actor).standing.filter((one) => one !== actor);
  const { standing } = fight.opponentsOf(actor);
  const isFoe = (one: Creature): boolean => one.isFree() && !holds(MODIFIERS.turncoat, one, fight);
  return standing.every(isFoe) || !standing.some(isFoe) ? standing : standing.filter(isFoe);
}

/** An attacker whom the answer fells makes no attack. */
function announceAttack(scene: Scene): Scene {
  const { actor, target, landing } = scene;
  const stood = actor.isAlive();
  actor.hasAttacked = true;
  fire(MOMENTS.attacked, target, scene);
  fireAllies(MOMENTS.allyAttacked, target, scene);
  if (stood && !actor.isAlive()) landing.isCancelled = true;
  return redirected(scene);
}

function redirected(scene: Scene): Scene {
  const { target = scene.target } = scene.landing;
  return target === scene.target ? scene : facing(scene, target);
}

function afterBlow(scene: Scene): void {
  const { actor, target, landing } = scene;
  fire(MOMENTS.hasStruck, actor, scene);
  fire(MOMENTS.wasStruck, target, scene);
  if (landing.hit) fire(MOMENTS.hasHit, actor, scene);
  fire(landing.hit ? MOMENTS.wasHit : MOMENTS.wasMissed, target, scene);
}

function isTagged({ tags }: Landing, tag: string): boolean {
  return tags.has(tag);
}
