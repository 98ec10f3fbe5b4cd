import type { Scores } from "../character/abilities.js";
import type { Character } from "../character/character.js";
import type { Verdict } from "../combat/bout.js";
import type { CombatEvent } from "../combat/events.js";
import type { Copper } from "../store/money.js";
import type { Slot } from "../store/slots.js";
import type { Lesson } from "../training/lesson.js";
import type { Billing, Card, Figures } from "./billing.js";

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
  | "no match";

export type CareerEvent =
  | { readonly type: "scores-kept"; readonly scores: Scores; readonly rolls: number }
  | { readonly type: "gladiator-made"; readonly gladiator: Character; readonly purse: Copper }
  | { readonly type: "gladiator-returned"; readonly gladiator: Billing; readonly midBout: boolean }
  | {
      readonly type: "ladder-drawn";
      readonly level: number;
      readonly challengers: readonly Billing[];
    }
  | {
      readonly type: "roster-shown";
      readonly challengers: readonly Billing[];
      readonly wins: number;
    }
  | {
      readonly type: "traded";
      readonly deal: "bought" | "sold";
      readonly item: string;
      readonly count: number;
      readonly price: Copper;
      readonly purse: Copper;
    }
  | {
      readonly type: "equipped";
      readonly slot: Slot;
      readonly item: string | null;
      readonly before: Figures;
      readonly after: Figures;
    }
  | { readonly type: "spells-prepared"; readonly level: number; readonly spells: readonly string[] }
  | { readonly type: "spell-swapped"; readonly forgotten: string; readonly learned: string }
  | { readonly type: "hindered"; readonly reason: Hindrance }
  | {
      readonly type: "bout-started";
      readonly gladiator: Card;
      readonly challenger: Card;
      readonly wager: Copper;
      readonly rung: number | null;
    }
  | ({
      readonly type: "bout-ended";
      readonly won: boolean;
      readonly verdict: Verdict;
      readonly rounds: number;
    } & Stakes)
  | { readonly type: "coins-thrown"; readonly amount: Copper; readonly purse: Copper }
  | { readonly type: "next-challenger"; readonly challenger: Billing; readonly rung: number }
  | {
      readonly type: "level-gained";
      readonly level: number;
      readonly hitRoll: number;
    }
  | { readonly type: "learned"; readonly subject: Lesson["subject"]; readonly pick: string }
  | { readonly type: "crowned"; readonly winnings: Copper; readonly gear: readonly string[] };

export type ArenaEvent = CareerEvent | CombatEvent;

export type Ending = "tournament-won" | "defeated" | "champion" | "gave-up" | Verdict | "quit";

export interface ArenaOutcome {
  readonly ending: Ending;
  readonly level?: number;
  readonly bouts?: number;
  readonly wins?: number;
  readonly rounds?: number;
}
