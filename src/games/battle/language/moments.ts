import { numbered } from "./table.js";

export interface Moment {
  readonly at: number;
  /** The name of its method in a module's feature. */
  readonly key: string;
  /** What follows `on`. */
  readonly word: string;
  readonly about: string;
  /** Whether it has a target, to whom a step then goes unless it says otherwise. */
  readonly aims: boolean;
  /** Whether it comes to someone at 0 health too. */
  readonly whileDown: boolean;
}

type Entry = Omit<Moment, "at" | "key">;

const own = (word: string, about: string): Entry => ({
  word,
  about,
  aims: false,
  whileDown: false,
});
const aimed = (word: string, about: string): Entry => ({ ...own(word, about), aims: true });
const evenAtZero = (entry: Entry): Entry => ({ ...entry, whileDown: true });

export const MOMENTS = numbered({
  action: own("action", "As the turn's main action, which is the default"),
  bonusAction: own("bonus action", "Before the main action. The same as `bonus: true`."),
  demand: own("demand", "Only when another action names it with `use`"),
  startFight: own("fight start", "Before round 1"),
  startTurn: own("turn start", "Their turn starts"),
  afterAction: own("after action", "They have taken their main action"),
  endTurn: own("turn end", "Their turn ends"),
  startFoeTurn: aimed("foe turn start", "The turn of an opponent, the target, starts"),
  endFoeTurn: aimed("foe turn end", "The turn of an opponent, the target, ends"),
  endOtherTurn: own("other turn end", "Anyone else's turn has ended"),
  foeCasts: aimed("foe casts", "The target begins a spell"),
  attacked: aimed("attacked", "The target is about to roll an attack at them"),
  allyAttacked: aimed("ally attacked", "The same, at an ally"),
  aboutToMiss: aimed("about to miss", "Their attack roll has fallen short"),
  aboutToBeHit: aimed("about to be hit", "An attack would hit them. The roll is compared again."),
  allyAboutToBeHit: aimed("ally about to be hit", "The same, at an ally"),
  aboutToHit: aimed("about to hit", "Their attack or blow has landed, and has yet to do damage"),
  aboutToFailSave: aimed("about to fail a save", "Their save has fallen short"),
  aboutToTakeDamage: aimed("about to take damage", "Damage has passed their defences"),
  allyAboutToTakeDamage: aimed("ally about to take damage", "The same, for an ally"),
  aboutToDrop: aimed("about to drop", "That damage would bring them to 0"),
  tookDamage: aimed("took damage", "They took damage of any kind, and still stand"),
  wasHealed: aimed("was healed", "The target's `heal` gave them health"),
  dropped: evenAtZero(own("dropped to 0", "They have reached 0 health")),
  droppedSomeone: aimed("dropped someone", "They brought the target to 0"),
  hasStruck: evenAtZero(aimed("has struck", "After each of their attacks or blows, also a miss")),
  wasStruck: evenAtZero(aimed("was struck", "After each attack or blow at them, also a miss")),
  hasHit: aimed("hit", "After each of their attacks or blows that landed"),
  wasHit: evenAtZero(aimed("was hit", "After each attack or blow that landed on them")),
  wasMissed: aimed("was missed", "After each attack or blow at them that did not land"),
  statusEnds: evenAtZero(own("status ends", "The status that has this action ends in a fight")),
  endFight: evenAtZero(own("fight end", "For a hero, after a fight, if the game goes on")),
  rest: evenAtZero(own("rest", "For a hero, as a rest begins")),
});

export function momentCalled(word: string): Moment {
  return Object.values(MOMENTS).find((moment) => moment.word === word) ?? MOMENTS.action;
}

/** Whether a move at this moment is chosen, and not set off. */
export function isChosen({ at }: Moment): boolean {
  return at <= MOMENTS.demand.at;
}
