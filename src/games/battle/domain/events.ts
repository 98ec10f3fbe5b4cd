import type { GameEvent } from "../../../engine/events.js";

/** Accepts any event, because an ability may add its own. */
export type Report = <Event extends GameEvent>(event: Event) => void;
export type Faction = "hero" | "enemy" | "citizen";
type People = readonly Introduction[];
export type FightResult = "won" | "lost" | "escaped" | "stalemate";

export interface Introduction {
  readonly name: string;
  readonly side: Faction;
  readonly health: number;
  readonly weapon: string | null;
  readonly id: number;
}

export interface Blow {
  readonly type: "blow";
  readonly by: "hero" | "foe";
  readonly hit: boolean;
  readonly damage: number;
  /** The target's health after the blow. */
  readonly health: number;
  /** The d20, which is rolled only against armour. */
  readonly roll: number | null;
  readonly uncapped: number;
  readonly actor: number;
  readonly target: number;
}

/** `hero` is the first of the `party`, and `foe` the first of the `foes`. */
export type CoreEvent =
  | Blow
  | Readonly<{ type: "hero-armed"; hero: Introduction; party: People }>
  | Readonly<{ type: "fight-started"; foe: Introduction; foes: People; encounter: string | null }>
  | Readonly<{ type: "fight-ended"; result: FightResult; heroHealth: number; rounds: number }>;

export interface BattleOutcome {
  readonly ending: string;
  readonly kills: number;
  readonly healthLeft: number;
  /** The foe of the fight that ended the game. */
  readonly lastFoe: string | null;
  readonly rounds: number;
  readonly fallen: number;
}
