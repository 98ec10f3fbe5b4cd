import { strike } from "../domain/attack.js";
import { MODIFIERS } from "../language/modifiers.js";
import { MOMENTS } from "../language/moments.js";
import type { Creature, Fight, Scene } from "./creature.js";
import { isDying, rollDeathSave } from "./dying.js";
import { SPELL_CAST } from "./move.js";
import type { Pool } from "./pool.js";
import { alone } from "./scene.js";
import { review, tryToEscape, wearOff } from "./statuses.js";
import { ATTACKS_MADE } from "./step.js";
import { fire, fireAll, makeFirstReady } from "./triggers.js";

export type TurnTaker = (actor: Creature, fight: Fight) => void;

/** Where nobody has anything but a weapon, a turn is one blow, as in a duel. */
export function plainTurn(actor: Creature, fight: Fight): void {
  if (actor.health === 0) return;
  const { targeting } = actor.blueprint;
  strike(actor, targeting(fight.opponentsOf(actor).standing, fight), fight.random, fight.report);
}

/** The turn of the fallen passes too, because a status may last until then. */
export function fullTurn(actor: Creature, fight: Fight): void {
  actor.turns++;
  review("start", actor, fight);
  if (isDying(actor, fight)) rollDeathSave(actor, fight);
  if (hasTurn(actor, fight)) new Turn(alone(actor, fight)).play();
  else review("end", actor, fight);
}

/** The main action: the first that is ready, or else a spell that was kept for a crowd. */
export function act(scene: Scene): boolean {
  const moves = scene.actor.movesAt(MOMENTS.action.at);
  return makeFirstReady(moves, scene) || makeFirstReady(moves, scene, true);
}

function hasTurn(actor: Creature, fight: Fight): boolean {
  const lingers = !actor.isDead && !actor.isAlive() && (!actor.isHero() || isDying(actor, fight));
  return actor.isFighting() || lingers;
}

class Turn {
  private readonly actor: Creature;
  private readonly fight: Fight;

  constructor(private readonly scene: Scene) {
    ({ actor: this.actor, fight: this.fight } = scene);
  }

  play(): void {
    const { actor, fight } = this;
    const stood = actor.isAlive();
    this.start();
    if (!fight.isOn() || actor.isDead) return review("end", actor, fight);
    for (const pool of actor.pools.values()) this.recharge(pool);
    if (actor.isFighting() && !this.isHindered()) this.takeActions();
    if (fight.isOn()) this.end(stood);
  }

  private start(): void {
    const { actor, fight, scene } = this;
    actor.refill("turn");
    for (const one of this.allies()) one.refill("any turn");
    for (const one of this.foes()) one.refill("any turn");
    fire(MOMENTS.startTurn, actor, scene);
    if (actor.isAlive() && fight.isOn()) fireAll(MOMENTS.startFoeTurn, this.foes(), scene);
  }

  private recharge(pool: Pool): void {
    const { recharge, size, name } = pool.rule;
    const { random, report } = this.fight;
    if (recharge === undefined || pool.left === size || random.roll(6) < recharge) return;
    pool.add(size);
    report?.({ type: "recharged", actor: this.actor.id, name });
  }

  private isHindered(): boolean {
    const { actor, fight } = this;
    if (fight.canAct(actor)) return false;
    const cause = actor.modifiersOf(MODIFIERS.skip.at)?.[0];
    const status = (cause?.source ?? actor.statuses[0])?.kind.name ?? cause?.rule.name ?? "";
    fight.report?.({ type: "turn-skipped", actor: actor.id, status });
    return true;
  }

  /** The main action is chosen after the bonus action, which may change what is ready. */
  private takeActions(): void {
    const { actor, fight, scene } = this;
    makeFirstReady(actor.movesAt(MOMENTS.bonusAction.at), scene);
    if (!fight.isOn() || !fight.canAct(actor)) return;
    if (!act(scene)) this.makeDo();
    else if (fight.isOn()) fire(MOMENTS.afterAction, actor, scene);
  }

  /** With nobody whom they can harm, the held struggle, and others strike in vain. */
  private makeDo(): void {
    const { actor, fight, scene } = this;
    if (actor.statuses.some(({ kind }) => kind.escape)) return tryToEscape(actor, fight);
    const plain = actor.movesAt(MOMENTS.action.at)?.find(({ rule }) => rule.key === PLAIN_ATTACK);
    plain?.rule.perform(scene);
  }

  private end(stood: boolean): void {
    const { actor, fight, scene } = this;
    fire(MOMENTS.endTurn, actor, scene);
    if (actor.isAlive() && fight.isOn()) fireAll(MOMENTS.endFoeTurn, this.foes(), scene);
    if (fight.isOn()) wearOff(actor, fight);
    review("end", actor, fight);
    actor.remember(ATTACKS_MADE, 0);
    actor.remember(SPELL_CAST, 0);
    if (stood || actor.isHero()) this.letOthersIn();
  }

  private letOthersIn(): void {
    const { actor, fight, scene } = this;
    if (fight.isOn()) fireAll(MOMENTS.endOtherTurn, this.foes(), scene);
    if (fight.isOn()) fireAll(MOMENTS.endOtherTurn, this.allies(), scene, actor);
  }

  private allies(): readonly Creature[] {
    return this.fight.alliesOf(this.actor).standing;
  }

  private foes(): readonly Creature[] {
    return this.fight.opponentsOf(this.actor).standing;
  }
}

/** The name by which a move may use the plain attack. */
export const PLAIN_ATTACK = "plain attack";
