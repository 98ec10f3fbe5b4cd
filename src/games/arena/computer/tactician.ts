import type { Action, ActionType } from "../combat/action.js";
import { ATTACK } from "../combat/attacks.js";
import type { Figure } from "../combat/forecast.js";
import { mayOutpaceAttack, Outlook, type Runner, runnerOf } from "../combat/outlook.js";
import { DEFENSIVE, Stance } from "../combat/stance.js";
import type { TurnChoice, TurnOption } from "../combat/turn-menu.js";
import { Turn } from "../combat/turn.js";
import { leastBy } from "../collections/least-by.js";

/** In turns. A move costs the later strikes of a full attack. */
const TIME: Readonly<Record<ActionType, number>> = {
  free: 0,
  move: 0.3,
  standard: 1,
  "full-round": 1,
};
/** Also in turns: what it takes to be preferred to a plain attack. An item costs money. */
const RELUCTANCE = { attack: 0, ability: 0.02, spell: 0.02, item: 0.15 };
/** How much better a new stance has to be, so that nobody changes it every round. */
const STEADINESS = 1.05;
/** Above this share of full health, healing can wait. */
const HURT = 0.5;

/** Fights for either side. It rolls no dice, so a resumed bout goes on as an unbroken one would. */
export class Tactician {
  private plan: Action | undefined;

  answer(choice: TurnChoice): string {
    if (choice.depth === 0 || !this.optionIn(choice)) this.plan = bestAction(choice);
    return this.optionIn(choice)?.id ?? "back";
  }

  private optionIn({ options }: TurnChoice): TurnOption | undefined {
    return options.find(({ actions }) => actions.includes(this.plan as Action));
  }
}

/** Stances are weighed last, since they matter only to someone who is going to attack. */
function bestAction({ turn, open }: TurnChoice): Action {
  const { actor, foe } = turn;
  const deeds = open.filter((action) => action === ATTACK || isPromising(action, turn));
  const best = deeds.length > 1 ? cheapest(deeds, runnerOf(actor, foe, deeds), turn) : ATTACK;
  if (!best.isWeaponAttack) return best;
  const stances = open.filter((action) => action === best || isTempting(action, actor));
  return stances.length > 1 ? cheapest(stances, { figure: actor, offence: [ATTACK] }, turn) : best;
}

function cheapest(actions: readonly Action[], self: Runner, { actor, foe }: Turn): Action {
  const replies = new Turn(foe, actor).openActions(foe.actions.filter(mayOutpaceAttack));
  const outlook = new Outlook(self, runnerOf(foe, actor, replies));
  const costOf = (action: Action): number => {
    const { takes, menu } = action.listing;
    const cost = outlook.costOf(action.forecast(actor, foe), TIME[takes] + RELUCTANCE[menu]);
    return action instanceof Stance ? cost * STEADINESS : cost;
  };
  return leastBy(actions, costOf) as Action;
}

/** Spending a turn on something that lasts one round never gains any. */
function isPromising(action: Action, { actor, foe }: Turn): boolean {
  if (action instanceof Stance) return false;
  const { damage, healing, change } = action.forecast(actor, foe);
  return damage > 0 || (change?.rounds ?? 0) > 1 || (healing > 0 && isHurt(actor));
}

/** Two fighters on the defensive make a long bout, so that is left to the wounded. */
function isTempting(action: Action, self: Figure): boolean {
  if (!(action instanceof Stance)) return false;
  return action.listing.family !== DEFENSIVE || isHurt(self) || !!self.profile.under(DEFENSIVE);
}

function isHurt({ health, profile }: Figure): boolean {
  return health < HURT * profile.hitPoints;
}
