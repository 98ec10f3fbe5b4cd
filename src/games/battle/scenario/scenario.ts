export interface Fighter {
  readonly name: string;
  readonly health: number;
  readonly weapon?: string;
  readonly damage?: string;
  readonly attack?: number;
  readonly armor?: number;
}

export interface Foe extends Fighter {
  readonly count?: number;
}

export interface Rules {
  readonly heroCap: string;
  readonly enemyCap: string;
  readonly firstStrike: "hero" | "foe" | "random";
  readonly order: "shuffled" | "listed";
  readonly citizenEscape: string;
  readonly criticals: "none" | "double-dice";
}

export interface Scenario {
  readonly name?: string;
  readonly hero: Fighter;
  readonly enemies: readonly Foe[];
  readonly citizens: readonly Foe[];
  readonly armory: readonly { readonly weapon: string; readonly damage: string }[];
  readonly rules: Rules;
}

export const DEFAULT_RULES: Rules = {
  heroCap: "39%",
  enemyCap: "59%",
  firstStrike: "hero",
  order: "shuffled",
  citizenEscape: "0%",
  criticals: "none",
};
