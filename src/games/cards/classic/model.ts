// The types of the card game. They refer to one another, so they share a file.
import type { Asking, Menu, Option } from "../../../engine/choice.js";
import type { GameEvent } from "../../../engine/events.js";
import type { WordSet } from "./cards/word-set.js";
import type { Claim, Face, Secret } from "./table/events.js";
import type { CardPlayer, Pile } from "./table/piles.js";
import type { Quotas, TurnQuota } from "./table/quotas.js";

export interface Card {
  readonly name: string;
  readonly kind: string;
  readonly text: string;
  readonly face: Face;
  /**
   * A card that cannot be held makes its move as soon as it is drawn, and another is drawn. That
   * move must keep it out of the draw pile and the discards, or it could be drawn for ever.
   */
  readonly canBeHeld: boolean;
  /** In force while the card is among the Rules or in front of a player. */
  readonly effects: readonly StandingEffect[];
  /** The names by which other cards can ask for it. Only a card that can be owned has any. */
  readonly words: readonly string[];
  /** The `bits` of those words. */
  readonly wordBits: number;
  /** What a briefing says of it in brackets. */
  readonly notes: readonly string[];
  /** For the computer: what it is worth, in Keepers, to have this in front of you. */
  readonly worth: number;
  /** What happens when this player plays it. */
  move(table: Table, player: CardPlayer): Move;
  /** This card as one option of a choice. */
  branch(move: Move): Branch;
  /** Whether its name or a tag is among these. */
  answersTo(wanted: WordSet): boolean;
  /** The ways in which this card can end a game. */
  endings(deck: Deck): string[];
  objection(deck: Deck): string | undefined;
}

/** All the cards of a scenario, and how many play with them. */
export interface Deck {
  readonly cards: readonly Card[];
  readonly seats: number;
}

/**
 * Where every card is at one moment. It never changes: a move gives a new Table, so the computer
 * can ask "what if?" of the same rules that judge the real game.
 */
export interface Table {
  readonly players: readonly CardPlayer[];
  after(shifts: readonly Shift[] | undefined): Table;
  /** The same table with all the Keepers of this hand laid down. */
  withKeepersLaid(player: CardPlayer): Table;
  /** The same table with the draw pile and the other hands face down. */
  seenBy(player: CardPlayer): Table;
  /** The same table as if these cards had no effects. */
  ignoring(cards: readonly Card[]): Table;
  /** The last card of a pile is its top. */
  cardsIn(pile: Pile): readonly Card[];
  countIn(pile: Pile): number;
  pileOf(card: Card): Pile;
  keepersOf(player: CardPlayer): Card[];
  keeperCount(player: CardPlayer): number;
  /** The cards in front of the player that answer to any of these words. */
  owned(player: CardPlayer, wanted: WordSet): Card[];
  countOwned(player: CardPlayer, wanted: WordSet): number;
  /** The sum of the `worth` of the cards in front of the player. */
  worthOwned(player: CardPlayer): number;
  /** Everyone, in the order of play, starting with this player. */
  clockwiseFrom(player: CardPlayer): readonly CardPlayer[];
  rivalsOf(player: CardPlayer): readonly CardPlayer[];
  /** Play passes to the left. */
  leftOf(player: CardPlayer): CardPlayer;
  rightOf(player: CardPlayer): CardPlayer;
  /** The first such effect among the player's own cards, or else among the Rules. */
  effectOn<Found extends StandingEffect>(
    player: CardPlayer,
    test: EffectTest<Found>,
  ): Found | undefined;
  /** The player's own cards that have effects, and then the Rules. */
  cardsInForceOn(player: CardPlayer): Card[];
  quota(subject: keyof Quotas): number;
  /** The player's draws or plays for a whole turn, bonuses included. */
  allowance(player: CardPlayer, subject: TurnQuota): number;
  mayWin(player: CardPlayer): boolean;
  /** The cards that keep this player from winning. */
  cardsBarring(player: CardPlayer): Card[];
  firstDemand(): Demand | undefined;
  /** The cards that move because the Goal changes. */
  shiftsOnGoalChange(): Shift[];
}

/** One thing that a card says. A card's text is made from its clauses, so the two always agree. */
export interface Clause {
  readonly text: string;
  /** Why this makes no sense in this deck, if it does not. */
  objection?(deck: Deck, card: Card): string | undefined;
  /** Any endings that it brings to this deck. */
  endings?(deck: Deck): string[];
}

/** Something that a Goal asks for. Its text follows "You need". */
export interface Need extends Clause {
  /** Where its text is a list: the items, so that a Goal can make one list of all its needs. */
  readonly items?: readonly string[];
  /** From 0 to 1, and 1 only when it is met. */
  progress(table: Table, player: CardPlayer): number;
  /** While it is not met: what is missing, such as "2 more Keepers". */
  missing(table: Table, player: CardPlayer): string[];
  /** Once it is met: what meets it, such as "6 Keepers". */
  evidence(table: Table, player: CardPlayer): string[];
  /** Of several players who meet a Goal, the highest rank takes it. */
  rank?(table: Table, player: CardPlayer): number;
}

/** Something that is done once. Its text is an order: "draw 2 cards". */
export interface OneOffEffect extends Clause {
  move(table: Table, player: CardPlayer): Move;
  /** The reason to give when its move is empty: "no Rule is in play". */
  whyIdle?(table: Table, player: CardPlayer): string;
}

/** Something that holds while its card is in play. It has only the members that concern it. */
export interface StandingEffect extends Clause {
  /** A few words to follow the name of an owned card in a briefing. */
  readonly note?: string;
  readonly sets?: { readonly subject: keyof Quotas; readonly amount: number };
  /** A power: done together, at no cost in plays, once a turn, if the player wishes. */
  readonly offers?: readonly OneOffEffect[];
  /** For an effect that favours one player: who that is now. */
  holderAt?(table: Table): CardPlayer | undefined;
  /** An effect that remembers something must have this. It is called when its Rule is played. */
  forget?(): void;
  bonus?(table: Table, player: CardPlayer, subject: TurnQuota): number;
  barsWin?(table: Table, player: CardPlayer): boolean;
  /** What must happen at once, before anyone can win. Making the move must satisfy it. */
  demand?(table: Table, source: EffectSource): Move | undefined;
  afterGoalChange?(table: Table, source: EffectSource): Shift[];
}

export type EffectTest<Found extends StandingEffect> = (effect: StandingEffect) => effect is Found;

/** The card that has an effect, and whose it is. A Rule has no owner. */
export interface EffectSource {
  readonly card: Card;
  readonly owner: CardPlayer | undefined;
}

export interface Demand {
  readonly owner: CardPlayer | undefined;
  readonly move: Move;
}

export interface Shift {
  readonly card: Card;
  readonly to: Pile;
}

/**
 * Something that can happen, described before it does. The game carries out the first five
 * fields, in order. The computer reads a Move to see where it would lead.
 */
export interface Move {
  readonly shifts?: readonly Shift[];
  /** What everyone is told. Left out: which cards went where. */
  readonly events?: readonly GameEvent[];
  readonly secrets?: readonly Secret[];
  readonly fork?: Fork;
  /** Whatever cannot be written down beforehand, because it depends on chance or hidden cards. */
  readonly followUp?: (game: CardGame) => Steps<unknown> | void;
  /** The first part of the follow-up, where that can be foreseen. */
  readonly preview?: (table: Table) => Move;
  /** Whether the follow-up would do nothing at all. */
  readonly isFutile?: (table: Table) => boolean;
  /** For the computer: about how many Keepers the rest of the follow-up is worth. */
  readonly estimate?: number;
}

export interface Branch extends Option {
  readonly move: Move;
}

/** A choice between Moves. With only one, nobody is asked, unless it is `alwaysAsked`. */
export interface Fork {
  readonly topic: string;
  readonly prompt: string;
  readonly options: readonly Branch[];
  readonly suggestion?: string;
  readonly alwaysAsked?: boolean;
}

export interface CardChoice extends Menu<Branch> {
  readonly topic: string;
  readonly seat: number;
  /** All that this seat may see now. */
  readonly view: Table;
  /** What came into its hand or was taken from it since its last choice. */
  readonly secrets: readonly Secret[];
}

export type Steps<Result = void> = Asking<Result, CardChoice>;

/** One game in progress. It carries out Moves, and knows no card by kind or by name. */
export interface CardGame {
  readonly table: Table;
  readonly players: readonly CardPlayer[];
  readonly active: CardPlayer;
  /** The claim that has ended the game, if one has. */
  readonly verdict: Claim | undefined;
  cardsIn(pile: Pile): readonly Card[];
  shuffled(cards: readonly Card[]): Card[];
  randomCardIn(pile: Pile): Card;
  /** `player` is the one who chooses, if the move forks. */
  make(player: CardPlayer, move: Move): Steps;
  /** Only the move's shifts, events and secrets, which need no choice. */
  apply(move: Move): void;
  pick(player: CardPlayer, fork: Fork): Steps<Branch>;
  tell(events: readonly GameEvent[]): void;
  lookForVerdict(): void;
  passTurn(): void;
  /** False in an extra turn, which cannot earn another. */
  grantExtraTurn(): boolean;
  countPlay(): void;
  mayPlay(): boolean;
  mayGoOn(): boolean;
}
