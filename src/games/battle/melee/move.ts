import { isConcentrating } from "../language/figures.js";
import { MODIFIERS } from "../language/modifiers.js";
import { isChosen, type Moment, MOMENTS } from "../language/moments.js";
import type { MoveSpec } from "../language/specs.js";
import type { AbilityEvents } from "./events.js";
import { type Formula, isSharedPool, type Landing, type Move, type Scene } from "./creature.js";
import { holds } from "./modified.js";
import type { Price } from "./price.js";
import { facing, landingOf, withSlot } from "./scene.js";
import type { Routine } from "./step.js";
import { fireAll } from "./triggers.js";

type ActionEvent = { type: "action" } & {
  -readonly [Field in keyof AbilityEvents["action"]]: AbilityEvents["action"][Field];
};

export interface MovePlan {
  readonly spec: MoveSpec;
  readonly key?: string;
  readonly moment: Moment;
  readonly when: Formula;
  /** What a counterspell is shown. */
  readonly trial: Landing;
}

/** Only someone who can act pays from these. */
const isDeed = (pool: string): boolean => isSharedPool(pool) || pool === "legendary";

/** An action, a reaction or a trigger: at a moment, if a test holds, for a price, some steps. */
export class PricedMove implements Move {
  readonly at: number;
  readonly key?: string;
  readonly pools: readonly string[];
  private readonly isBonus: boolean;

  constructor(
    private readonly plan: MovePlan,
    private readonly price: Price,
    private readonly routine: Routine,
  ) {
    this.key = plan.key;
    this.at = plan.moment.at;
    this.pools = price.pools;
    this.isBonus = this.pools.includes("bonus");
  }

  isReady(scene: Scene, isLastResort = false): boolean {
    if (!this.hasCrowd(scene, isLastResort) || !this.price.canBePaid(scene)) return false;
    if (!this.isAble(scene) || !this.mayCast(scene)) return false;
    return this.plan.when(scene) !== 0 && this.routine.matters(scene);
  }

  perform(cause: Scene): void {
    const paid = this.price.pay(cause);
    const scene = this.castAt(paid, cause);
    this.announce(paid, scene);
    if (!this.isCountered(scene)) this.routine.perform(scene);
  }

  private hasCrowd({ actor, fight }: Scene, isLastResort: boolean): boolean {
    const { minFoes = 0, spell } = this.plan.spec;
    if (isLastResort) return spell !== undefined && minFoes > 0;
    return minFoes === 0 || fight.opponentsOf(actor).standing.length >= minFoes;
  }

  private isAble(scene: Scene): boolean {
    const { actor, fight } = scene;
    if (!this.pools.some(isDeed)) return actor.isAlive() || this.comesWhileDown(scene);
    if (this.isBonus && holds(MODIFIERS.slowed, actor, fight)) return false;
    if (holds(MODIFIERS.noReactions, actor, fight) && this.pools.includes("reaction")) return false;
    return fight.canAct(actor) && !actor.isSurprised;
  }

  /** What another's status does to its bearer goes on until they are dead. */
  private comesWhileDown({ actor, origin }: Scene): boolean {
    const { moment, spec } = this.plan;
    const isAffliction = origin.status !== undefined && origin.status.giver !== actor;
    return moment.whileDown || (!actor.isDead && (isAffliction || spec.whileDown === true));
  }

  /** Beside a spell that is a bonus action, a turn has room only for a cantrip. */
  private mayCast(scene: Scene): boolean {
    const { actor, fight } = scene;
    const { spell, concentration } = this.plan.spec;
    if (concentration && isConcentrating(actor, scene)) return false;
    if (spell === undefined) return true;
    const earlier = fight.current === actor ? actor.hasCast : "nothing";
    const isBarred = this.isBonus ? earlier !== "nothing" : earlier === "bonus spell" && spell > 0;
    return !isBarred && !holds(MODIFIERS.noSpells, actor, fight);
  }

  private castAt(paid: number, cause: Scene): Scene {
    const { spell, slot: least } = this.plan.spec;
    if (spell === undefined && paid === 0) return cause;
    const slot = Math.max(paid, least ?? 0, spell ?? 0);
    return withSlot(cause, slot, slot - (spell ?? least ?? 0));
  }

  private announce(slot: number, { actor, fight }: Scene): void {
    const { name, quiet, spell } = this.plan.spec;
    if (!fight.report || name === undefined || quiet) return;
    const event: ActionEvent = { type: "action", actor: actor.id, name, bonus: this.isBonus };
    if (!isChosen(this.plan.moment)) event.on = this.plan.moment.word;
    if (spell !== undefined) event.spell = spell;
    if (slot > 0) event.slot = slot;
    fight.report(event);
  }

  private isCountered(scene: Scene): boolean {
    const { actor, fight } = scene;
    const { spec, trial } = this.plan;
    if (spec.spell === undefined || fight.round === 0) return false;
    if (this.isBonus || spec.spell > 0) actor.hasCast = this.isBonus ? "bonus spell" : "slot spell";
    const landing = landingOf(trial, scene, actor);
    fireAll(MOMENTS.foeCasts, fight.opponentsOf(actor), facing(scene, actor, landing));
    return landing.isCancelled;
  }
}
