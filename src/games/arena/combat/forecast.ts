import type { Effect } from "../character/effects.js";
import type { Profile } from "../character/profile.js";
import type { Supplies } from "./supplies.js";

/** A fighter as they stand, or as they might. Nothing can be done to a figure. */
export interface Figure {
  readonly profile: Profile;
  readonly health: number;
  readonly flatFooted: boolean;
  readonly supplies: Pick<Supplies, "left">;
}

export interface Change {
  readonly on: "self" | "foe";
  readonly effect: Effect;
  readonly rounds: number;
  readonly chance: number;
}

/** What an action does on average. */
export interface Forecast {
  readonly damage: number;
  readonly healing: number;
  readonly change: Change | undefined;
}

export const NO_CHANGE: Forecast = { damage: 0, healing: 0, change: undefined };

export function harming(damage: number): Forecast {
  return { damage, healing: 0, change: undefined };
}

export function healing(amount: number): Forecast {
  return { damage: 0, healing: amount, change: undefined };
}

export function changing(on: Change["on"], effect: Effect, rounds: number): Forecast {
  return { damage: 0, healing: 0, change: { on, effect, rounds, chance: 1 } };
}

export function weighted(forecast: Forecast, chance: number): Forecast {
  if (chance === 1) return forecast;
  const change = forecast.change && { ...forecast.change, chance: forecast.change.chance * chance };
  return { damage: forecast.damage * chance, healing: forecast.healing * chance, change };
}

export function together(one: Forecast, other: Forecast): Forecast {
  const change = one.change ?? other.change;
  return { damage: one.damage + other.damage, healing: one.healing + other.healing, change };
}

export function either(chance: number, ifSo: Forecast, ifNot: Forecast): Forecast {
  return together(weighted(ifSo, chance), weighted(ifNot, 1 - chance));
}

/** The figure as they would be under one more effect. */
export function imagined(figure: Figure, effect: Effect): Figure {
  const profile = figure.profile.with(effect);
  const health = figure.health + profile.hitPoints - figure.profile.hitPoints;
  return { profile, health, flatFooted: figure.flatFooted, supplies: figure.supplies };
}
