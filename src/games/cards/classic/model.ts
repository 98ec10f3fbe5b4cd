// The types of the card game. They refer to one another, so they share a file.
import type { Asking, Menu, Option } from "../../../engine/choice.js";
import type { GameEvent } from "../../../engine/events.js";
import type { WordSet } from "./cards/word-set.js";
import type { Claim, Face, Secret } from "./table/events.js";
import type { CardPlayer, Pile } from "./table/piles.js";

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
  /** The `WordSet.bits` of `words`. */
  readonly wordBits: number;
  /** Remarks that a briefing shows in brackets after the card's name. */
  readonly notes: readonly string[];
  /** For the computer: what it is worth, in Keepers, to have this in front of you. */
  readonly worth: number;
  /** What happens when this player plays it. */
  move(table: Table, player: CardPlayer): Move;
  /** This card as one option of a choice. */
  branch(move: Move): Branch;
  /** Whether the card's name, or one of its tags, is in the set. */
  answersTo(wanted: WordSet): boolean;
  /** The ways in which this card can end a game. */
  endings(deck: Deck): string[];
  objection(deck: Deck): string | undefined;
  /** Why a valid card can still never have an effect in this deck. */
  contradiction?(deck: Deck): string | undefined;
}

/** All the cards of a scenario, and the number of players. */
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
  /** The cards in front of the player whose name or tag is in the set. */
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
  firstRequiredMove(): RequiredMove | undefined;
  /** The cards that move because the Goal changes. */
  shiftsOnGoalChange(): Shift[];
}

/** The numbers that a Rule can set. */
export interface Quotas {
  draw: number;
  play: number;
  handLimit: number;
  keeperLimit: number;
  goals: number;
}

/** The quotas to which a bonus can add. */
export type TurnQuota = "draw" | "play";

/** One thing that a card says. A card's text is made from its clauses, so the two always agree. */
export interface Clause {
  readonly text: string;
  /** Returns why this clause is invalid in this deck, or undefined if it is valid. */
  objection?(deck: Deck, card: Card): string | undefined;
  /** Whether nobody can win with that card while this clause binds them. */
  rulesOut?(card: Card, deck: Deck): boolean;
  /** Any endings that it brings to this deck. */
  endings?(deck: Deck): string[];
}

/** Something that a Goal asks for. Its text follows "You need". */
export interface Need extends Clause {
  /** The items, if the text is a list. A Goal joins the items of all its needs into one list. */
  readonly items?: readonly string[];
  /** From 0 to 1, and 1 only when it is met. */
  progress(table: Table, player: CardPlayer): number;
  /** While it is not met: what is missing, such as "2 more Keepers". */
  missing(table: Table, player: CardPlayer): string[];
  /** Once it is met: what meets it, such as "6 Keepers". */
  evidence(table: Table, player: CardPlayer): string[];
  /** Whether a player who may own only these cards could meet it. Left out: they could. */
  canBeMetWith?(cards: readonly Card[]): boolean;
  /** Of several players who meet a Goal, the highest rank takes it. */
  rank?(table: Table, player: CardPlayer): number;
}

/** An effect that happens once. Its text is an instruction: "draw 2 cards". */
export interface OneOffEffect extends Clause {
  move(table: Table, player: CardPlayer): Move;
  /** The reason to give when its move is empty: "no Rule is in play". */
  whyIdle?(table: Table, player: CardPlayer): string;
}

/** An effect that lasts while its card is in play. It implements only the members that it needs. */
export interface StandingEffect extends Clause {
  /** A few words to follow the name of an owned card in a briefing. */
  readonly note?: string;
  readonly sets?: { readonly subject: keyof Quotas; readonly amount: number };
  /** A power: effects that the player may use together once a turn, without spending a play. */
  readonly offers?: readonly OneOffEffect[];
  /** For an effect that favours one player: returns that player. */
  holderAt?(table: Table): CardPlayer | undefined;
  /**
   * Resets the effect's state when its Rule is played. Every effect that has state must have this.
   */
  forget?(): void;
  bonus?(table: Table, player: CardPlayer, subject: TurnQuota): number;
  barsWin?(table: Table, player: CardPlayer): boolean;
  /** A move that is forced before anyone can win. After that move, this must return undefined. */
  requiredMove?(table: Table, source: EffectSource): Move | undefined;
  afterGoalChange?(table: Table, source: EffectSource): Shift[];
}

export type EffectTest<Found extends StandingEffect> = (effect: StandingEffect) => effect is Found;

/** The card that has an effect, and whose it is. A Rule has no owner. */
export interface EffectSource {
  readonly card: Card;
  readonly owner: CardPlayer | undefined;
}

export interface RequiredMove {
  readonly owner: CardPlayer | undefined;
  readonly move: Move;
  readonly cause: string;
}

export interface Shift {
  readonly card: Card;
  readonly to: Pile;
  /** Left out: the cause of its Move. */
  readonly cause?: string;
}

/**
 * Something that can happen, described before it does. The game carries out the first five
 * fields, in order. The computer reads a Move to see where it would lead.
 */
export interface Move {
  readonly shifts?: readonly Shift[];
  /** The events to emit. Default: events that say which cards went where. */
  readonly events?: readonly GameEvent[];
  readonly secrets?: readonly Secret[];
  readonly fork?: Fork;
  /** The part that cannot be described in advance, because it depends on chance or hidden cards. */
  readonly followUp?: (game: CardGame) => Steps<unknown> | void;
  /** A card's name, or a phrase such as "the hand limit". Left out: that of the Move around it. */
  readonly cause?: string;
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

/** A choice between Moves. A single option is taken without asking, unless `alwaysAsked` is set. */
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
  /** Returns false during an extra turn, which cannot earn another. */
  grantExtraTurn(): boolean;
  countPlay(): void;
  mayPlay(): boolean;
  mayGoOn(): boolean;
}
