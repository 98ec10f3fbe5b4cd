export type Side = "hero" | "enemy" | "citizen";
export type FightResult = "won" | "lost" | "escaped";

export interface Introduction {
  readonly name: string;
  readonly side: Side;
  readonly health: number;
  readonly weapon: string | null;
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
  /** What the weapon rolled, before the cap. */
  readonly uncapped: number;
}

export type BattleEvent =
  | { readonly type: "hero-armed"; readonly hero: Introduction }
  | { readonly type: "fight-started"; readonly foe: Introduction }
  | Blow
  | { readonly type: "fight-ended"; readonly result: FightResult; readonly heroHealth: number };

export interface BattleOutcome {
  readonly ending: string;
  readonly kills: number;
  readonly healthLeft: number;
  /** Whose fight ended the game. */
  readonly lastFoe: string | null;
}
