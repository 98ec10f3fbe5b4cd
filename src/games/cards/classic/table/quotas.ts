import { total } from "../../../../engine/total.js";
import type { Player } from "./places.js";
import type { Table } from "./table.js";

export interface Quotas {
  readonly draw: number;
  readonly play: number;
  readonly handLimit: number;
  readonly keeperLimit: number;
  readonly goals: number;
}

/** The quotas to which a bonus can add. */
export type Allowance = "draw" | "play";

const BASIC: Quotas = { draw: 1, play: 1, handLimit: Infinity, keeperLimit: Infinity, goals: 1 };

export function quota(table: Table, subject: keyof Quotas): number {
  const rule = table.inForce().find(({ effect }) => effect.sets?.subject === subject);
  return rule?.effect.sets?.amount ?? BASIC[subject];
}

/** A total for the whole turn, bonuses included. */
export function allowance(table: Table, player: Player, subject: Allowance): number {
  const effects = table.inForceOn(player);
  const bonus = total(effects, (scene) => scene.effect.bonus?.(scene, player, subject) ?? 0);
  return quota(table, subject) + bonus;
}
