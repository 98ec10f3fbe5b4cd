import type { SaveKind } from "../stats/abilities.js";

export type Corner = "gladiator" | "challenger";

export type Metamagic = "empower" | "maximise" | "quicken" | "still" | "silence";

export interface Roll {
  readonly roll: number;
  readonly bonus: number;
}

export interface Wound {
  readonly source: string;
  readonly dice: string;
  readonly bonus: number;
  /** How often a critical hit rolled the dice and the bonus. */
  readonly times: number;
  readonly sneakDice: number;
  readonly metamagic?: Metamagic;
  readonly rolled: number;
  /** What is left of the roll after saves and wards. */
  readonly amount: number;
}

interface Hurt {
  readonly wound: Wound;
  /** The part of it that spare hit points took. */
  readonly spared: number;
}

export interface Health {
  readonly health: number;
  readonly full: number;
}

export type ActionVerb = "casts" | "drinks" | "keeps" | "reads" | "uses" | "tries" | "declares";
export type Mishap = "armour" | "deafness" | "concealment" | "fortification";

interface Done<Type extends string> {
  readonly type: Type;
  readonly by: Corner;
}

interface Suffered<Type extends string> {
  readonly type: Type;
  readonly to: Corner;
}

export type CombatEvent =
  | {
      readonly type: "initiative";
      readonly gladiator: Roll;
      readonly challenger: Roll;
      readonly first: Corner;
    }
  | { readonly type: "round-started"; readonly round: number }
  | (Done<"turn-lost"> & { readonly cause: "time" | "condition" })
  | (Done<"action"> & { readonly deed: ActionVerb; readonly name: string })
  | (Done<"stance"> & { readonly name: string; readonly amount: number })
  | Done<"reloaded">
  | Done<"opportunity">
  | (Done<"attack"> &
      Roll & { readonly with: string; readonly armorClass: number; readonly hit: boolean })
  | (Done<"threat"> & Roll & { readonly armorClass: number; readonly confirmed: boolean })
  | (Done<"save"> &
      Roll & { readonly save: SaveKind; readonly difficulty: number; readonly passed: boolean })
  | (Done<"check"> &
      Roll & { readonly check: string; readonly difficulty: number; readonly passed: boolean })
  | (Done<"contest"> &
      Roll & { readonly check: string; readonly against: Roll; readonly passed: boolean })
  | (Done<"mishap"> & { readonly cause: Mishap; readonly roll: number; readonly chance: number })
  | (Suffered<"damage"> & Health & Hurt)
  | (Suffered<"healed"> & Health & { readonly amount: number })
  | (Suffered<"drained"> & { readonly ability: string; readonly amount: number })
  | (Suffered<"effect-began"> & { readonly effect: string; readonly rounds: number | null })
  | (Suffered<"effect-ended"> & { readonly effect: string })
  | (Suffered<"unaffected"> & { readonly source: string })
  | Suffered<"slain">;
