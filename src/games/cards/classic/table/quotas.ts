/** The numbers that a Rule can set. */
export interface Quotas {
  draw: number;
  play: number;
  handLimit: number;
  keeperLimit: number;
  goals: number;
}

/** The quotas to which a bonus can add. */
export type TurnQuota = "draw" | "play";

export function basicQuotas(): Quotas {
  return { draw: 1, play: 1, handLimit: Infinity, keeperLimit: Infinity, goals: 1 };
}
