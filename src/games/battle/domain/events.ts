export type Faction = "hero" | "enemy" | "citizen";
export type FightResult = "won" | "lost" | "escaped" | "stalemate";

export interface Introduction {
  readonly name: string;
  readonly side: Faction;
  readonly health: number;
  readonly weapon: string | null;
  readonly id: number;
}

export interface HeroArmed {
  readonly type: "hero-armed";
  /** The first of the party. */
  readonly hero: Introduction;
  readonly party: readonly Introduction[];
}

export interface FightStarted {
  readonly type: "fight-started";
  /** The first of the foes. */
  readonly foe: Introduction;
  readonly foes: readonly Introduction[];
  readonly encounter: string | null;
}

export interface Blow {
  readonly type: "blow";
  readonly by: "hero" | "foe";
  readonly hit: boolean;
  readonly damage: number;
  /** The target's, after the blow. */
  readonly health: number;
  /** The d20, which is rolled only against armour. */
  readonly roll: number | null;
  /** The damage before the cap. */
  readonly uncapped: number;
  readonly actor: number;
  readonly target: number;
}

export interface FightEnded {
  readonly type: "fight-ended";
  readonly result: FightResult;
  readonly heroHealth: number;
  readonly rounds: number;
}

export type CoreEvent = HeroArmed | FightStarted | Blow | FightEnded;

export interface BattleOutcome {
  readonly ending: string;
  readonly kills: number;
  readonly healthLeft: number;
  /** Whose fight ended the game. */
  readonly lastFoe: string | null;
  readonly rounds: number;
  /** The heroes who have no health left. */
  readonly fallen: number;
}
