import type { Trait } from "../character/effects.js";
import type { Deed } from "./events.js";
import type { Figure, Forecast } from "./forecast.js";
import type { Turn } from "./turn.js";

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
  /** Of the free actions with the same word here, a turn allows one. */
  readonly once?: string;
  /** Each cost is one use of the first of its supplies that has any left. */
  readonly costs?: readonly (readonly string[])[];
  readonly barredBy?: readonly Trait[];
  /** How it is announced. Left out: it speaks for itself. */
  readonly deed?: Deed;
}

/** Anything that a fighter can do with a turn, or a part of one. */
export interface Action {
  readonly listing: Listing;
  /** Stances apply to these, and to nothing else. */
  readonly isWeaponAttack?: true;
  /** Whether it makes sense as things stand, costs aside. */
  suits(actor: Figure, foe: Figure): boolean;
  perform(turn: Turn): void;
  forecast(actor: Figure, foe: Figure): Forecast;
}

/** Actions, and the supplies that they draw on. */
export interface Repertoire {
  readonly actions: readonly Action[];
  readonly stock: readonly (readonly [supply: string, amount: number])[];
}

export function joined(parts: readonly Repertoire[]): Repertoire {
  const actions = parts.flatMap((part) => part.actions);
  return { actions, stock: parts.flatMap((part) => part.stock) };
}

export function isBarred({ listing }: Action, { profile }: Figure): boolean {
  return listing.barredBy?.some((trait) => profile.has(trait)) ?? false;
}
