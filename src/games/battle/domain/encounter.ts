import type { Fight, Side } from "./character.js";

/** One entry of the queue: whom the heroes meet, and how that fight is run. */
export interface Encounter {
  readonly foes: Side;
  readonly rules: FightRules;
}

export interface FightRules {
  readonly name: string | null;
  readonly roundLimit: number;
  /** Called once, as the fight starts. */
  readonly turnOrder: (heroes: Side, foes: Side, fight: Fight) => readonly Side[];
  readonly playRound: (order: readonly Side[], fight: Fight, round: number) => void;
  /** Called after the fight, if the game goes on. */
  readonly aftermath: (heroes: Side, fight: Fight) => void;
}

/** Ziska's way: he strikes first, the fight goes on until it is decided, and he never rests. */
export const DUEL: FightRules = {
  name: null,
  roundLimit: Infinity,
  turnOrder: (heroes, foes) => [heroes, foes],
  playRound: takeTurns,
  aftermath: () => undefined,
};

export function takeTurns(order: readonly Side[], fight: Fight): void {
  for (const side of order) if (side.isFighting() && fight.isOn()) side.act(fight);
}
