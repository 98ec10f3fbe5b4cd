import type { StatEffect } from "../stats/effects.js";

export interface Change {
  readonly on: "self" | "foe";
  readonly effect: StatEffect;
  readonly rounds: number;
  readonly chance: number;
}

/** What an action does on average. */
export interface ActionForecast {
  readonly damage: number;
  /** Under 0 for the damage that the action invites. */
  readonly healing: number;
  readonly change: Change | undefined;
}

export const NO_CHANGE: ActionForecast = { damage: 0, healing: 0, change: undefined };

export function harming(damage: number): ActionForecast {
  return { damage, healing: 0, change: undefined };
}

export function healing(amount: number): ActionForecast {
  return { damage: 0, healing: amount, change: undefined };
}

export function changing(on: Change["on"], effect: StatEffect, rounds: number): ActionForecast {
  return { damage: 0, healing: 0, change: { on, effect, rounds, chance: 1 } };
}

export function weighted(forecast: ActionForecast, chance: number): ActionForecast {
  if (chance === 1) return forecast;
  const change = forecast.change && { ...forecast.change, chance: forecast.change.chance * chance };
  return { damage: forecast.damage * chance, healing: forecast.healing * chance, change };
}

export function together(one: ActionForecast, other: ActionForecast): ActionForecast {
  const change = one.change ?? other.change;
  return { damage: one.damage + other.damage, healing: one.healing + other.healing, change };
}

export function either(
  chance: number,
  ifSo: ActionForecast,
  ifNot: ActionForecast,
): ActionForecast {
  return together(weighted(ifSo, chance), weighted(ifNot, 1 - chance));
}
