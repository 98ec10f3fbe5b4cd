import { isKeeper } from "../cards/card.js";
import { faceDown } from "../cards/face-down.js";
import type { WordSet } from "../cards/word-set.js";
import type {
  Card,
  EffectTest,
  Quotas,
  RequiredMove,
  Shift,
  StandingEffect,
  Table,
  TurnQuota,
} from "../model.js";
import { PileInPlay } from "./pile-in-play.js";
import { type CardPlayer, DRAW_PILE, isHiddenFrom, type Pile, playerAt, RULES } from "./piles.js";
import type { SeatOrder } from "./seat-order.js";

const NO_CARDS: readonly Card[] = [];

/** `Table` in model.ts says what each method is for. */
export class ImmutableTable implements Table {
  readonly players: readonly CardPlayer[];

  /** `inPlay` caches totals for the Rules and then for each seat. Its entries are made lazily. */
  private constructor(
    private readonly seats: SeatOrder,
    private readonly contents: (readonly Card[])[],
    private inPlay: (PileInPlay | undefined)[],
  ) {
    this.players = seats.players;
  }

  static laid(seats: SeatOrder, drawPile: readonly Card[]): Table {
    // Not `map`: V8 changes the array kind of its result during a run, which deoptimizes every
    // reader.
    const contents = Array.from(seats.piles, (pile) => (pile === DRAW_PILE ? drawPile : NO_CARDS));
    const inPlay = perPileInPlay(seats, () => undefined);
    return new ImmutableTable(seats, contents, inPlay);
  }

  after(shifts: readonly Shift[] | undefined): Table {
    if (!shifts?.length) return this;
    const next = this.copy();
    for (const { card, to } of shifts) next.carry(card, to);
    return next;
  }

  withKeepersLaid({ hand, front }: CardPlayer): Table {
    const keepers = this.cardsIn(hand).filter(isKeeper);
    if (keepers.length === 0) return this;
    const held = this.cardsIn(hand).filter((card) => !isKeeper(card));
    const next = this.copy();
    next.put(hand, held);
    next.put(front, this.cardsIn(front).concat(keepers));
    return next;
  }

  seenBy(player: CardPlayer): Table {
    const view = this.copy();
    for (const pile of this.seats.piles)
      if (isHiddenFrom(player, pile)) view.put(pile, faceDown(this.countIn(pile)));
    return view;
  }

  ignoring(ignored: readonly Card[]): Table {
    const muted = (owner?: CardPlayer): PileInPlay =>
      new PileInPlay(this.cardsIn(owner?.front ?? RULES), owner, ignored);
    return new ImmutableTable(this.seats, this.contents, perPileInPlay(this.seats, muted));
  }

  cardsIn(pile: Pile): readonly Card[] {
    return this.contents[pile.slot] ?? NO_CARDS;
  }

  countIn(pile: Pile): number {
    return this.cardsIn(pile).length;
  }

  pileOf(card: Card): Pile {
    for (const pile of this.seats.pilesToSearch) if (holds(this.cardsIn(pile), card)) return pile;
    throw new RangeError(`${card.name} is not on this table.`);
  }

  keepersOf(player: CardPlayer): Card[] {
    return this.cardsIn(player.front).filter(isKeeper);
  }

  keeperCount(player: CardPlayer): number {
    return this.frontOf(player).keeperCount;
  }

  owned(player: CardPlayer, wanted: WordSet): Card[] {
    return this.cardsIn(player.front).filter((card) => card.answersTo(wanted));
  }

  countOwned(player: CardPlayer, wanted: WordSet): number {
    return this.frontOf(player).count(wanted);
  }

  worthOwned(player: CardPlayer): number {
    return this.frontOf(player).worth;
  }

  clockwiseFrom(player: CardPlayer): readonly CardPlayer[] {
    return this.seats.orders[player.seat] ?? [];
  }

  rivalsOf(player: CardPlayer): readonly CardPlayer[] {
    return this.seats.rivals[player.seat] ?? [];
  }

  leftOf(player: CardPlayer): CardPlayer {
    return playerAt((player.seat + 1) % this.players.length);
  }

  rightOf(player: CardPlayer): CardPlayer {
    return playerAt((player.seat || this.players.length) - 1);
  }

  effectOn<Found extends StandingEffect>(
    player: CardPlayer,
    test: EffectTest<Found>,
  ): Found | undefined {
    return this.frontOf(player).effectOf(test) ?? this.rules().effectOf(test);
  }

  cardsInForceOn(player: CardPlayer): Card[] {
    const cards = [...this.cardsIn(player.front), ...this.cardsIn(RULES)];
    return cards.filter((card) => card.effects.length > 0);
  }

  quota(subject: keyof Quotas): number {
    return this.rules().quota(subject);
  }

  allowance(player: CardPlayer, subject: TurnQuota): number {
    const own = this.frontOf(player).bonus(this, player, subject);
    return this.rules().allowance(this, player, subject) + own;
  }

  mayWin(player: CardPlayer): boolean {
    return !this.frontOf(player).barsWin(this, player) && !this.rules().barsWin(this, player);
  }

  cardsBarring(player: CardPlayer): Card[] {
    const bars = (effect: StandingEffect): boolean => effect.barsWin?.(this, player) === true;
    return this.mayWin(player)
      ? []
      : this.cardsInForceOn(player).filter((it) => it.effects.some(bars));
  }

  firstRequiredMove(): RequiredMove | undefined {
    for (const player of this.players) {
      const requiredMove = this.frontOf(player).firstRequiredMove(this);
      if (requiredMove) return requiredMove;
    }
    return this.rules().firstRequiredMove(this);
  }

  shiftsOnGoalChange(): Shift[] {
    const shifts: Shift[] = [];
    for (const player of this.players) this.frontOf(player).answerGoalChange(this, shifts);
    this.rules().answerGoalChange(this, shifts);
    return shifts;
  }

  private frontOf(player: CardPlayer): PileInPlay {
    return (this.inPlay[player.seat + 1] ??= new PileInPlay(this.cardsIn(player.front), player));
  }

  private rules(): PileInPlay {
    return (this.inPlay[0] ??= new PileInPlay(this.cardsIn(RULES), undefined));
  }

  private copy(): ImmutableTable {
    return new ImmutableTable(this.seats, this.contents.slice(), this.inPlay);
  }

  private carry(card: Card, to: Pile): void {
    const from = this.pileOf(card);
    const source = this.cardsIn(from);
    this.put(from, source.length === 1 ? NO_CARDS : source.toSpliced(source.indexOf(card), 1));
    const target = this.cardsIn(to);
    this.put(to, target.length === 0 ? [card] : target.toSpliced(target.length, 0, card));
  }

  /** Mutates the table, so call it only on a new copy that has not been shared yet. */
  private put({ slot, zone, seat }: Pile, cards: readonly Card[]): void {
    this.contents[slot] = cards;
    if (zone !== "table" && zone !== "rules") return;
    this.inPlay = this.inPlay.slice();
    this.inPlay[seat === null ? 0 : seat + 1] = undefined;
  }
}

function perPileInPlay<Item>({ players }: SeatOrder, make: (owner?: CardPlayer) => Item): Item[] {
  return Array.from([undefined, ...players], (owner) => make(owner));
}

function holds(cards: readonly Card[], card: Card): boolean {
  for (let at = cards.length - 1; at >= 0; at--) if (cards[at] === card) return true;
  return false;
}
