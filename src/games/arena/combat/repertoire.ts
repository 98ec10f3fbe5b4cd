import { type ArenaProfile, perProfile } from "../character/profile.js";
import { type Handler, Hook } from "../stats/hook.js";
import type { BoutAction } from "./action.js";
import { type BoutContext, Duellist, type DuellistView } from "./duellist.js";
import type { Corner } from "./events.js";
import type { Stock, Supply } from "./supplies.js";

/** Actions, and the supplies that they draw on. */
export interface Offering {
  readonly actions: readonly BoutAction[];
  readonly stock?: readonly (readonly [supply: Supply, amount: number])[];
}

/** Everything that a rested character can do. */
export interface Repertoire {
  readonly actions: readonly BoutAction[];
  readonly stock: Stock;
}

const section = (): Hook<ArenaProfile, readonly Offering[]> => new Hook();

/** The menus list actions by section, and within a section in the order of their entries. */
const SECTIONS = {
  powers: section(),
  recoveries: section(),
  "offensive stances": section(),
  "defensive stances": section(),
  others: section(),
};

/** The actions at hand just now. A condition may add one for as long as it lasts. */
const AT_HAND = new Hook<DuellistView, readonly BoutAction[]>();

/** For an entry that gives its owner something to do. */
export function offers(
  where: keyof typeof SECTIONS,
  give: (owner: ArenaProfile) => Offering,
): Handler {
  return SECTIONS[where].on((profile, earlier) => [...earlier, give(profile)]);
}

/** For a condition that gives its bearer something to do. */
export function grants(action: BoutAction): Handler {
  return AT_HAND.on((_bearer, actions) => [...actions, action]);
}

/** A day's uses last one bout, since everything is restored before the next. */
export function limited(action: BoutAction, supply: Supply, uses: number): Offering {
  return { actions: uses > 0 ? [action] : [], stock: [[supply, uses]] };
}

export const repertoireOf = perProfile((profile): Repertoire => {
  const parts = Object.values(SECTIONS).flatMap((hook) => profile.adjusted(hook, profile, []));
  const stock = new Map(parts.flatMap((part) => part.stock ?? []));
  return { actions: parts.flatMap((part) => part.actions), stock };
});

export function actionsOf(fighter: Duellist): readonly BoutAction[] {
  return fighter.adjusted(AT_HAND, fighter, repertoireOf(fighter.rested).actions);
}

export function enter(profile: ArenaProfile, side: Corner, context: BoutContext): Duellist {
  return new Duellist(profile, repertoireOf(profile).stock, side, context);
}
