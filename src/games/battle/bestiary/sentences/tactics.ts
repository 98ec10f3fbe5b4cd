// A stat block lists what a monster can do. This puts it in the order in which it would do it.
import type { ActionSpec } from "../../language/specs.js";
import { stepsOf } from "../../scenario/holders.js";
import { type Arsenal, isSteady } from "./arsenal.js";
import { byWorth, hasDamage, worthOf } from "./worth.js";

/** A spell that does no damage is taken to be worth this much for each of its levels. */
const SPELL_LEVEL = 5;
const CROWD = 3;
/** What is not always ready is taken even when it is worth a little less than the routine. */
const EAGERNESS = 1.5;
const FIRST = Number.MAX_SAFE_INTEGER;

export class Tactics {
  /** The best that it can do on every turn, and the next best. */
  private readonly routine?: ActionSpec;
  private readonly fallback?: ActionSpec;
  private readonly main: readonly ActionSpec[];

  /** `opener` is the attack that a charge or a pounce needs. */
  constructor(
    private readonly actions: readonly ActionSpec[],
    private readonly arsenal: Arsenal,
    private readonly opener?: string,
  ) {
    this.main = actions.filter(isMain);
    [this.routine, this.fallback] = byWorth(this.main.filter(isSteady), (one) => this.worth(one));
  }

  ordered(): ActionSpec[] {
    const main = byWorth(this.main, (action) => this.rank(action));
    const others = this.actions.filter((action) => !isMain(action));
    const costliestFirst = byWorth(others, legendaryCost).map((action) => this.rationed(action));
    return [...main.map((action) => this.placed(action)), ...costliestFirst];
  }

  /** The strongest first. One that is weaker than the routine is cast only on demand. */
  spells(spells: readonly ActionSpec[], whole: (name: string) => ActionSpec): ActionSpec[] {
    const worth = ({ name }: ActionSpec): number => spellWorth(whole(name));
    const least = this.routine ? this.worth(this.routine) : 0;
    const isAtWill = ({ name, slot }: ActionSpec): boolean => slot === 0 || !whole(name).spell;
    const isCast = (one: ActionSpec): boolean =>
      worth(one) * (isAtWill(one) ? 1 : EAGERNESS) > least;
    return byWorth(spells, worth).map((spell) => (isCast(spell) ? spell : demanded(spell)));
  }

  private worth(action: ActionSpec): number {
    return worthOf(action) + this.arsenal.worthOf(action);
  }

  /** Before the routine comes what hampers a foe, and what is better while it is ready. */
  private rank(action: ActionSpec): number {
    if (action === this.routine) return this.worth(action);
    if (this.isCalled(action)) return 0;
    if (this.isOpener(action) || isHampering(action) || action.heal || action.end) return FIRST;
    return this.worth(action) * (isSteady(action) ? 1 : EAGERNESS);
  }

  /** What only hampers is tried once in a fight, or it would never get round to harm. */
  private placed(action: ActionSpec): ActionSpec {
    if (action === this.routine) return action;
    if (this.isCalled(action)) return demanded(action);
    if (this.isOpener(action)) return { ...action, when: "first turn" };
    if (isHampering(action) && !action.recharge) return onceAFight(action);
    return this.isOutdone(action) ? demanded(action) : action;
  }

  /** Of the legendary actions, one that does no harm is used once, and a costly area on a crowd. */
  private rationed(action: ActionSpec): ActionSpec {
    if (action.on !== "other turn end" || legendaryCost(action) === 1) return action;
    if (!hasDamage(action) && !action.use && !action.steps) return onceAFight(action);
    return action.targets ? { ...action, minFoes: CROWD } : action;
  }

  /** A routine that needs some kind of target leaves room for the next best. */
  private isOutdone(action: ActionSpec): boolean {
    const { routine, fallback } = this;
    if (!routine || (routine.only !== undefined && action === fallback)) return false;
    return this.rank(action) <= this.worth(routine);
  }

  private isOpener({ name }: ActionSpec): boolean {
    return name === this.opener && !this.routine?.steps && !this.routine?.use;
  }

  private isCalled({ name }: ActionSpec): boolean {
    return stepsOf(this.routine ?? {}).some(({ use }) => use?.includes(name));
  }
}

function isMain({ on, bonus }: ActionSpec): boolean {
  return on === undefined && !bonus;
}

function isHampering(action: ActionSpec): boolean {
  return action.status !== undefined && !hasDamage(action);
}

/** Unless it has a limit of its own. */
function onceAFight(action: ActionSpec): ActionSpec {
  const per = action.uses === undefined ? "fight" : undefined;
  return { uses: 1, per, ...action };
}

function demanded(action: ActionSpec): ActionSpec {
  return { ...action, on: "demand" };
}

function legendaryCost({ cost }: ActionSpec): number {
  return typeof cost === "object" ? Number(cost.legendary) : FIRST;
}

/** A spell for another moment, or one that heals, keeps its own test of when it helps. */
function spellWorth(spell: ActionSpec): number {
  if (!isMain(spell) || spell.heal) return FIRST;
  return Math.max(worthOf(spell), hasDamage(spell) ? 0 : (spell.spell ?? 0) * SPELL_LEVEL);
}
