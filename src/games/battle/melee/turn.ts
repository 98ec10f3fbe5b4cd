import { MODIFIERS } from "../language/modifiers.js";
import { type Moment, MOMENTS } from "../language/moments.js";
import type { Creature, Fight, Scene, Status } from "./creature.js";
import { isDying, isUnstable, rollDeathSave } from "./dying.js";
import type { Pool } from "./pool.js";
import { alone } from "./scene.js";
import { review, tryToEscape, wearOff } from "./statuses.js";
import { concerns, fire, fireAll, fireAllies, makeFirstReady } from "./triggers.js";

/** The name by which a move may use the plain attack. */
export const PLAIN_ATTACK = "plain attack";

/** The turn of the fallen passes too, because a status may last until then. */
export function fullTurn(actor: Creature, fight: Fight): void {
  actor.beginTurn();
  review("start", actor, fight);
  if (isUnstable(actor, fight)) rollDeathSave(actor, fight);
  if (hasTurn(actor, fight)) new Turn(alone(actor, fight)).play();
  else review("end", actor, fight);
}

/** The main action: the first that is ready, or else a spell that was kept for a crowd. */
function act(scene: Scene): boolean {
  const moves = scene.actor.movesAt(MOMENTS.action.at);
  return makeFirstReady(moves, scene) || makeFirstReady(moves, scene, true);
}

function hasTurn(actor: Creature, fight: Fight): boolean {
  if (actor.isAlive()) return actor.isFighting();
  return !actor.isDead && (actor.facts.lingers || isDying(actor, fight));
}

function hindranceOf(actor: Creature): string {
  const cause = actor.modifiersOf(MODIFIERS.skip.at)?.[0];
  if (cause) return nameOf(cause.source) ?? cause.rule.name ?? "";
  return nameOf(actor.statuses.find(({ kind }) => kind.isOut)) ?? "";
}

const nameOf = (status?: Status): string | undefined => status?.kind.name;

class Turn {
  private readonly actor: Creature;
  private readonly fight: Fight;

  constructor(private readonly scene: Scene) {
    this.actor = scene.actor;
    this.fight = scene.fight;
  }

  play(): void {
    const { actor, fight } = this;
    const stood = actor.isAlive();
    this.start();
    if (!fight.isOn() || actor.isDead) return review("end", actor, fight);
    for (const pool of actor.pools) this.recharge(pool);
    if (actor.isFighting() && !this.isHindered()) this.takeActions();
    if (fight.isOn()) this.end(stood);
  }

  private start(): void {
    const { actor, fight, scene } = this;
    actor.refill("turn");
    for (const one of fight.alliesOf(actor).standing) one.refill("any turn");
    for (const one of fight.opponentsOf(actor).standing) one.refill("any turn");
    fire(MOMENTS.startTurn, actor, scene);
    this.showFoes(MOMENTS.startFoeTurn);
  }

  /** The fallen too, because a status that another gave them goes on working. */
  private showFoes(moment: Moment): void {
    const { actor, fight, scene } = this;
    const foes = fight.opponentsOf(actor);
    if (!concerns(moment, foes) || !actor.isAlive() || !fight.isOn()) return;
    for (const foe of foes.members) if (!foe.hasEscaped) fire(moment, foe, scene);
  }

  private recharge(pool: Pool): void {
    const { actor, fight } = this;
    if (pool.recharge(fight.random))
      fight.report?.({ type: "recharged", actor: actor.id, name: pool.name });
  }

  private isHindered(): boolean {
    const { actor, fight } = this;
    if (fight.canAct(actor)) return false;
    fight.report?.({ type: "turn-skipped", actor: actor.id, status: hindranceOf(actor) });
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
    const hold = actor.statuses.find(({ kind }) => kind.escape);
    if (hold) return tryToEscape(hold, fight);
    const plain = actor.movesAt(MOMENTS.action.at)?.find(({ rule }) => rule.key === PLAIN_ATTACK);
    plain?.rule.perform(scene);
  }

  private end(stood: boolean): void {
    const { actor, fight, scene } = this;
    fire(MOMENTS.endTurn, actor, scene);
    this.showFoes(MOMENTS.endFoeTurn);
    if (fight.isOn()) wearOff(actor, fight);
    review("end", actor, fight);
    if (stood || actor.isHero()) this.letOthersIn();
  }

  private letOthersIn(): void {
    const { actor, fight, scene } = this;
    if (fight.isOn()) fireAll(MOMENTS.endOtherTurn, fight.opponentsOf(actor), scene);
    if (fight.isOn()) fireAllies(MOMENTS.endOtherTurn, actor, scene);
  }
}
