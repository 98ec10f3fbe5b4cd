import { cached } from "../../../engine/cached.js";
import { idleRoundsOf, IDLING_CYCLE } from "../character/character.js";
import { leastBy } from "../collections/least-by.js";
import type { ActionType, BoutAction } from "../combat/action.js";
import { ATTACK } from "../combat/attacks.js";
import type { DuellistView } from "../combat/duellist.js";
import { BoutOutlook, mayOutpaceAttack, type Racer, racerOf } from "../combat/outlook.js";
import { actionsOf } from "../combat/repertoire.js";
import { DEFENSIVE, Stance } from "../combat/stance.js";
import type { TurnChoice, TurnOption } from "../combat/turn-menu.js";
import { BoutTurn } from "../combat/turn.js";
import { DEMORALISE } from "../features/manoeuvres.js";

/** In turns. A move costs the later strikes of a full attack. */
const TIME: Readonly<Record<ActionType, number>> = {
  free: 0,
  move: 0.3,
  standard: 1,
  "full-round": 1,
};
/** Also in turns: how much better than a plain attack an action must be. Items cost money. */
const RELUCTANCE = { attack: 0, ability: 0.02, spell: 0.02, item: 0.15 };
/** How much better a new stance has to be, so that nobody changes it every round. */
const STEADINESS = 1.05;
/** Above this share of full health, healing can wait. */
const HURT = 0.5;

/** Fights for either side. It rolls no dice, so a resumed bout goes on as an unbroken one would. */
export class Tactician {
  private plan: BoutAction | undefined;

  answer(choice: TurnChoice): string {
    if (choice.depth === 0 || !this.optionIn(choice))
      this.plan = idleAction(choice) ?? bestAction(choice);
    return this.optionIn(choice)?.id ?? "back";
  }

  private optionIn({ options }: TurnChoice): TurnOption | undefined {
    return options.find(({ actions }) => actions.some((action) => action === this.plan));
  }
}

/** A challenger who lacks experience spends the first rounds of every four on threats. */
function idleAction({ turn, actor, open }: TurnChoice): BoutAction | undefined {
  const isIdle = (turn.round - 1) % IDLING_CYCLE < idleRoundsOf(actor.character);
  return isIdle ? open.find(({ listing }) => listing.id === DEMORALISE) : undefined;
}

/** Stances are weighed last, since they matter only to someone who is going to attack. */
function bestAction(turn: TurnChoice): BoutAction {
  const { actor, open } = turn;
  const deeds = open.filter((action) => action === ATTACK || isPromising(action, turn));
  const best = deeds.length > 1 ? bestDeed(deeds, turn) : ATTACK;
  if (!best.isWeaponAttack) return best;
  const stances = open.filter((action) => action === best || isTempting(action, actor));
  return stances.length > 1 ? bestStance(stances, turn) : best;
}

const THREATS = new WeakMap<readonly BoutAction[], BoutAction[]>();

/** Remembered, since a fighter's actions seldom change and are sifted in every turn. */
function threatsAmong(actions: readonly BoutAction[]): BoutAction[] {
  return cached(THREATS, actions, () => actions.filter(mayOutpaceAttack));
}

function outlookOf(self: Racer, { actor, foe }: TurnChoice): BoutOutlook {
  const replies = new BoutTurn(foe, actor).openActions(threatsAmong(actionsOf(foe)));
  return new BoutOutlook(self, racerOf(foe, actor, replies));
}

function bestDeed(deeds: readonly BoutAction[], turn: TurnChoice): BoutAction {
  const { actor, foe } = turn;
  const outlook = outlookOf(racerOf(actor, foe, deeds), turn);
  const costOf = (deed: BoutAction): number =>
    outlook.costOf(deed.forecast(actor, foe), turnsFor(deed));
  return leastBy(deeds, costOf) ?? ATTACK;
}

/** Picking the attack keeps the stance. An opening costs the same in any stance, so it is ignored. */
function bestStance(actions: readonly BoutAction[], turn: TurnChoice): BoutAction {
  const outlook = outlookOf({ figure: turn.actor, offence: [ATTACK] }, turn);
  const costOf = (action: BoutAction): number => {
    const { damage, change } = action.forecast(turn.actor, turn.foe);
    const cost = outlook.costOf({ damage, healing: 0, change }, turnsFor(action));
    return action instanceof Stance ? cost * STEADINESS : cost;
  };
  return leastBy(actions, costOf) ?? ATTACK;
}

function turnsFor({ listing }: BoutAction): number {
  return TIME[listing.takes] + RELUCTANCE[listing.menu];
}

/** An effect that lasts one round is not worth the turn that it takes. */
function isPromising(action: BoutAction, { actor, foe }: TurnChoice): boolean {
  if (action instanceof Stance || action.listing.isLongShot) return false;
  const { damage, healing, change } = action.forecast(actor, foe);
  return damage > 0 || (change?.rounds ?? 0) > 1 || (healing > 0 && isHurt(actor));
}

/** Two fighters on the defensive make a long bout, so that is left to the wounded. */
function isTempting(action: BoutAction, self: DuellistView): boolean {
  if (!(action instanceof Stance)) return false;
  return action.listing.family !== DEFENSIVE.name || isHurt(self) || !!self.under(DEFENSIVE);
}

function isHurt({ health, hitPoints }: DuellistView): boolean {
  return health < HURT * hitPoints;
}
