import type { CharacterSheet } from "../character/character.js";
import type { BoutResult } from "../combat/bout.js";
import type { CombatEvent } from "../combat/events.js";
import type { EditionNumber } from "../editions/terms.js";
import type { Copper } from "../gear/money.js";
import type { Slot } from "../gear/slots.js";
import type { Scores } from "../stats/abilities.js";
import type { Lesson } from "../training/lesson.js";
import type { FightCard, KeyFigures, RosterEntry } from "./fight-card.js";
import type { Takings } from "./record.js";

export interface Deal {
  readonly deal: "bought" | "sold" | "enchanted";
  readonly item: string;
  readonly count: number;
}

interface Stakes {
  readonly wager: Copper;
  readonly purseBefore: Copper;
  readonly purse: Copper;
}

export type Hindrance =
  | "retired"
  | "no spells"
  | "nothing to sell"
  | "nothing fits"
  | "too dear"
  | "pack full"
  | "no match"
  | "nothing to enchant";

export type CareerEvent =
  | { readonly type: "scores-kept"; readonly scores: Scores; readonly rolls: number }
  | { readonly type: "gladiator-made"; readonly gladiator: CharacterSheet; readonly purse: Copper }
  | {
      readonly type: "gladiator-returned";
      readonly gladiator: RosterEntry;
      readonly midBout: boolean;
    }
  | {
      readonly type: "ladder-drawn";
      readonly level: number;
      readonly challengers: readonly RosterEntry[];
    }
  | {
      readonly type: "roster-shown";
      readonly challengers: readonly FightCard[];
      readonly wins: number;
    }
  | {
      readonly type: "sheet-shown";
      readonly gladiator: CharacterSheet;
      readonly edition: EditionNumber;
    }
  | ({ readonly type: "traded"; readonly price: Copper; readonly purse: Copper } & Deal)
  | {
      readonly type: "equipped";
      readonly slot: Slot;
      readonly item: string | null;
      readonly before: KeyFigures;
      readonly after: KeyFigures;
    }
  | { readonly type: "spells-prepared"; readonly level: number; readonly spells: readonly string[] }
  | { readonly type: "spell-swapped"; readonly forgotten: string; readonly learned: string }
  | { readonly type: "hindered"; readonly reason: Hindrance }
  | {
      readonly type: "bout-started";
      readonly gladiator: FightCard;
      readonly challenger: FightCard;
      readonly wager: Copper;
      readonly rung: number | null;
    }
  | ({
      readonly type: "bout-ended";
      readonly won: boolean;
      readonly verdict: BoutResult;
      readonly rounds: number;
    } & Stakes)
  | { readonly type: "coins-thrown"; readonly amount: Copper; readonly purse: Copper }
  | { readonly type: "next-challenger"; readonly challenger: RosterEntry; readonly rung: number }
  | { readonly type: "level-gained"; readonly level: number; readonly hitRoll: number }
  | { readonly type: "learned"; readonly subject: Lesson["subject"]; readonly pick: string }
  | ({ readonly type: "crowned"; readonly gear: readonly string[] } & Takings);

export type ArenaEvent = CareerEvent | CombatEvent;

export type ArenaEnding =
  "tournament-won" | "defeated" | "champion" | "gave-up" | BoutResult | "quit";

export interface ArenaOutcome {
  readonly ending: ArenaEnding;
  readonly level?: number;
  readonly bouts?: number;
  readonly wins?: number;
  readonly rounds?: number;
}
