import type { GameEvent, Outcome } from "../../../../engine/events.js";
import type { Zone } from "./piles.js";

/** Players are given by seat, from 0. No event names a card that is still in a hand. */
export type ClassicEvent =
  | { type: "cards-drawn"; player: number; count: number; owed: number }
  | TurnStarted
  | ({ type: "card-played"; player: number } & Face)
  | { type: "power-used"; player: number; card: string }
  | CardsMoved
  | { type: "cards-dealt"; player: number; cards: string[] }
  | { type: "cards-passed"; from: number; to: number; count: number }
  | { type: "reshuffled"; count: number }
  | { type: "tied"; claims: Claim[] }
  | { type: "no-effect"; reason: string; isPartial: boolean }
  | TableShown;

export type EventOf<Type> = Extract<ClassicEvent, { type: Type }>;

export interface TurnStarted {
  type: "turn-started";
  player: number;
  turn: number;
  /** Progress towards the player's nearest Goal; null when there is no Goal. */
  progress: GoalProgress | null;
}

export interface CardsMoved {
  type: "cards-moved";
  cards: string[];
  from: { zone: Zone; player: number | null };
  to: { zone: Zone; player: number | null };
  /** What moved them, and the seat that picked them. An old recording may hold neither. */
  cause?: string;
  chosenBy?: number;
}

export interface TableShown {
  type: "table-shown";
  goals: Face[];
  tables: string[][];
  rules: string[];
  /** Null when no card ended the game. */
  why: VerdictReason | null;
}

/** What is printed on a card. */
export interface Face {
  card: string;
  kind: string;
  text: string;
}

/** How near a player is to a Goal. */
export interface GoalProgress {
  goal: string;
  /** Null for a card that is met for everyone at once. */
  player: number | null;
  missing: string[];
  /** The cards that keep the player from winning. */
  barredBy: string[];
}

export interface VerdictReason {
  needs: string[];
  metBy: string[];
  /** The cards whose effects were necessary for this ending. */
  allowedBy: Face[];
  /** The other players who met the Goal too. */
  runnersUp: GoalProgress[];
}

/** What only `seat` may know. `other` is the seat that gave or took the cards. */
export type Secret =
  | { type: "dealt" | "drew"; seat: number; cards: string[] }
  | { type: "got" | "lost"; seat: number; cards: string[]; other: number };

/** One possible ending of the game. The game ends when there is exactly one claim. */
export interface Claim extends Outcome {
  readonly winner: number | null;
  /** The name of the Goal, or of a card played as a Goal, that decided it. */
  readonly goal: string | null;
}

export interface CardOutcome extends Claim {
  /** Null when a person left early. */
  readonly turns: number | null;
}

export function isEvent<Type extends ClassicEvent["type"]>(
  event: GameEvent,
  type: Type,
): event is EventOf<Type> {
  return event.type === type;
}

/** Wraps an event in a list, and type-checks it against the classic events or a variant's own. */
export function eventList<Event extends GameEvent = ClassicEvent>(
  event: NoInfer<Event>,
): GameEvent[] {
  return [event];
}
