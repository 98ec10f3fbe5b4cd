import { isConcentrating } from "../language/figures.js";
import { MODIFIERS } from "../language/modifiers.js";
import { isChosen, type Moment, MOMENTS } from "../language/moments.js";
import type { MoveSpec } from "../language/specs.js";
import type { Formula, Landing, Move, Scene } from "./creature.js";
import { holds } from "./modified.js";
import type { Price } from "./price.js";
import { facing, landingOf } from "./scene.js";
import type { Routine } from "./step.js";
import { fireAll } from "./triggers.js";

export interface MovePlan {
  readonly spec: MoveSpec;
  readonly key?: string;
  readonly moment: Moment;
  readonly when: Formula;
  readonly price: Price;
  readonly routine: Routine;
  /** What a counterspell is shown. */
  readonly trial: Landing;
}

/** 1 once they have cast a spell as a bonus action in this turn, and 2 after one of a slot's level. */
export const SPELL_CAST = Symbol("spell cast");

/** An action, a reaction or a trigger: at a moment, if a test holds, for a price, some steps. */
export class PricedMove implements Move {
  readonly at: number;
  readonly key?: string;
  readonly pools: readonly string[];
  private readonly isBonus: boolean;

  constructor(private readonly plan: MovePlan) {
    ({ key: this.key } = plan);
    ({ at: this.at } = plan.moment);
    ({ pools: this.pools } = plan.price);
    this.isBonus = this.pools.includes("bonus");
  }

  isReady(scene: Scene, isLastResort = false): boolean {
    const { price, when, routine } = this.plan;
    if (!price.canBePaid(scene) || !this.hasCrowd(scene, isLastResort)) return false;
    return this.isAble(scene) && this.mayCast(scene) && when(scene) !== 0 && routine.matters(scene);
  }

  perform(cause: Scene): void {
    const { price, routine } = this.plan;
    const paid = price.pay(cause);
    const scene = this.castAt(paid, cause);
    this.announce(paid, scene);
    if (!this.isCountered(scene)) routine.perform(scene);
  }

  private hasCrowd({ actor, fight }: Scene, isLastResort: boolean): boolean {
    const { minFoes = 0, spell } = this.plan.spec;
    if (isLastResort) return spell !== undefined && minFoes > 0;
    return minFoes === 0 || fight.opponentsOf(actor).standing.length >= minFoes;
  }

  private isAble({ actor, fight, origin }: Scene): boolean {
    const { pools, plan } = this;
    if (pools.includes("reaction") && holds(MODIFIERS.noReactions, actor, fight)) return false;
    if (this.isBonus && holds(MODIFIERS.slowed, actor, fight)) return false;
    if (this.isBonus || pools.includes("reaction") || pools.includes("legendary"))
      return fight.canAct(actor) && !actor.isSurprised;
    const isAffliction = origin.status !== undefined && origin.status.giver !== actor;
    return (
      actor.isAlive() ||
      plan.moment.whileDown ||
      (!actor.isDead && (isAffliction || plan.spec.whileDown === true))
    );
  }

  /** Beside a spell that is a bonus action, a turn has room only for a cantrip. */
  private mayCast(scene: Scene): boolean {
    const { actor, fight } = scene;
    const { spell, concentration } = this.plan.spec;
    if (concentration && isConcentrating(actor, scene)) return false;
    if (spell === undefined) return true;
    const earlier = fight.current === actor ? actor.recall(SPELL_CAST) : 0;
    const isBarred = this.isBonus ? earlier > 0 : earlier === 1 && spell > 0;
    return !isBarred && !holds(MODIFIERS.noSpells, actor, fight);
  }

  private castAt(paid: number, cause: Scene): Scene {
    const { spell, slot: least } = this.plan.spec;
    if (spell === undefined && paid === 0) return cause;
    const slot = Math.max(paid, least ?? 0, spell ?? 0);
    return { ...cause, origin: { ...cause.origin, slot, upcast: slot - (spell ?? least ?? 0) } };
  }

  private announce(slot: number, { actor, fight }: Scene): void {
    const { spec, moment } = this.plan;
    if (!fight.report || spec.name === undefined || spec.quiet) return;
    const on = isChosen(moment) ? {} : { on: moment.word };
    const cast = spec.spell === undefined ? {} : { spell: spec.spell };
    const event = { type: "action", actor: actor.id, name: spec.name, bonus: this.isBonus };
    fight.report({ ...event, ...on, ...cast, ...(slot > 0 && { slot }) });
  }

  private isCountered(scene: Scene): boolean {
    const { actor, fight } = scene;
    const { spec, trial } = this.plan;
    if (spec.spell === undefined || fight.round === 0) return false;
    if (fight.current === actor && (this.isBonus || spec.spell > 0))
      actor.remember(SPELL_CAST, this.isBonus ? 1 : 2);
    const landing = landingOf(trial, scene, actor);
    fireAll(MOMENTS.foeCasts, fight.opponentsOf(actor).standing, facing(scene, actor, landing));
    return landing.isCancelled;
  }
}
