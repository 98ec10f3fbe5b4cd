import type { Trait } from "../stats/effects.js";
import type { Duellist, DuellistView } from "./duellist.js";
import type { ActionVerb } from "./events.js";
import type { ActionForecast } from "./forecast.js";
import type { Supply } from "./supplies.js";

export type ActionType = "free" | "move" | "standard" | "full-round";
export type ActionMenu = "attack" | "item" | "ability" | "spell";

/** How an action is offered, and what it costs. */
export interface Listing {
  readonly id: string;
  readonly name: string;
  readonly about: string;
  readonly menu: ActionMenu;
  /** Actions of one family share an entry in their menu. */
  readonly family?: string;
  readonly takes: ActionType;
  /** A turn allows only one of the free actions that share this key. */
  readonly once?: string;
  /** Each cost is one use of the first of its supplies that has any left. */
  readonly costs?: readonly (readonly Supply[])[];
  readonly barredBy?: readonly Trait[];
  /** The verb that announces it. Left out: its own events tell of it. */
  readonly deed?: ActionVerb;
  /** It stands after Back, so that piped answers written for edition 1 keep their numbers. */
  readonly isListedLast?: boolean;
  /** The computer does not weigh it: it would seldom pay, or only as part of a plan. */
  readonly isLongShot?: boolean;
}

/** What an action needs to know of the turn in which it is taken. */
export interface TurnState {
  readonly actor: Duellist;
  readonly foe: Duellist;
  readonly hasMoved: boolean;
}

/** Anything that a fighter can do with a turn, or a part of one. */
export interface BoutAction {
  readonly listing: Listing;
  /** Stances apply to these, and to nothing else. */
  readonly isWeaponAttack?: true;
  /** Whether it makes sense as things stand, costs aside. */
  suits(actor: DuellistView, foe: DuellistView): boolean;
  perform(turn: TurnState): void;
  forecast(actor: DuellistView, foe: DuellistView): ActionForecast;
}

export function isBarred({ listing }: BoutAction, actor: DuellistView): boolean {
  return listing.barredBy?.some((trait) => actor.has(trait)) ?? false;
}

/** A standard action in the menu of abilities, unless `more` says otherwise. */
export function ability(name: string, about: string, more?: Partial<Listing>): Listing {
  return { id: name, name, about, menu: "ability", takes: "standard", ...more };
}
