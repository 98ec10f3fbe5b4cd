import { isKeeper } from "../cards/card.js";
import { faceDown } from "../cards/face-down.js";
import type { Card, Demand, Shift, StandingEffect, Table } from "../model.js";
import { EffectsInForce } from "./effects-in-force.js";
import { type CardPlayer, DRAW_PILE, isHiddenFrom, type Pile } from "./piles.js";
import type { Quotas, TurnQuota } from "./quotas.js";
import type { SeatOrder } from "./seat-order.js";

const NO_CARDS: readonly Card[] = [];

/** `Table` in model.ts says what each method is for. */
export class ImmutableTable implements Table {
  readonly players: readonly CardPlayer[];

  private constructor(
    private readonly seats: SeatOrder,
    private readonly contents: (readonly Card[])[],
    private knownEffects: EffectsInForce | undefined,
  ) {
    this.players = seats.players;
  }

  static laid(seats: SeatOrder, drawPile: readonly Card[]): Table {
    const contents = seats.piles.map((pile) => (pile === DRAW_PILE ? drawPile : NO_CARDS));
    return new ImmutableTable(seats, contents, undefined);
  }

  after(shifts: readonly Shift[] | undefined): Table {
    if (!shifts?.length) return this;
    const next = new ImmutableTable(this.seats, this.contents.slice(), this.knownEffects);
    for (const { card, to } of shifts) next.carry(card, to);
    return next;
  }

  withKeepersLaid({ hand, front }: CardPlayer): Table {
    const keepers = this.cardsIn(hand).filter(isKeeper);
    if (keepers.length === 0) return this;
    const contents = this.contents.slice();
    contents[hand.slot] = this.cardsIn(hand).filter((card) => !isKeeper(card));
    contents[front.slot] = this.cardsIn(front).concat(keepers);
    const effects = keepers.some(hasEffects) ? undefined : this.knownEffects;
    return new ImmutableTable(this.seats, contents, effects);
  }

  seenBy(player: CardPlayer): Table {
    const contents = this.seats.piles.map((pile) =>
      isHiddenFrom(player, pile) ? faceDown(this.countIn(pile)) : this.cardsIn(pile),
    );
    return new ImmutableTable(this.seats, contents, this.effects);
  }

  ignoring(cards: readonly Card[]): Table {
    return new ImmutableTable(this.seats, this.contents, new EffectsInForce(this, cards));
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
    return this.cardsIn(player.front).reduce((count, card) => count + Number(isKeeper(card)), 0);
  }

  clockwiseFrom(player: CardPlayer): readonly CardPlayer[] {
    return this.seats.clockwiseFrom(player);
  }

  rivalsOf(player: CardPlayer): readonly CardPlayer[] {
    return this.seats.rivalsOf(player);
  }

  leftOf(player: CardPlayer): CardPlayer {
    return this.seats.leftOf(player);
  }

  rightOf(player: CardPlayer): CardPlayer {
    return this.seats.rightOf(player);
  }

  effectsOn(player: CardPlayer): readonly StandingEffect[] {
    return this.effects.on(player);
  }

  cardsInForceOn(player: CardPlayer): Card[] {
    return this.effects.cardsOn(player);
  }

  quota(subject: keyof Quotas): number {
    return this.effects.quota(subject);
  }

  allowance(player: CardPlayer, subject: TurnQuota): number {
    return this.effects.allowance(this, player, subject);
  }

  mayWin(player: CardPlayer): boolean {
    return this.effects.mayWin(this, player);
  }

  cardsBarring(player: CardPlayer): Card[] {
    return this.effects.cardsBarring(this, player);
  }

  firstDemand(): Demand | undefined {
    return this.effects.firstDemand(this);
  }

  shiftsOnGoalChange(): Shift[] {
    return this.effects.afterGoalChange(this);
  }

  private get effects(): EffectsInForce {
    return (this.knownEffects ??= new EffectsInForce(this));
  }

  /** Only `after` calls this, on a table that nobody else has seen yet. */
  private carry(card: Card, to: Pile): void {
    const from = this.pileOf(card);
    const source = this.cardsIn(from);
    this.contents[from.slot] = source.toSpliced(source.indexOf(card), 1);
    this.contents[to.slot] = this.cardsIn(to).toSpliced(this.countIn(to), 0, card);
    if (hasEffects(card) && (isInPlay(from) || isInPlay(to))) this.knownEffects = undefined;
  }
}

function holds(cards: readonly Card[], card: Card): boolean {
  for (let at = cards.length - 1; at >= 0; at--) if (cards[at] === card) return true;
  return false;
}

function hasEffects(card: Card): boolean {
  return card.effects.length > 0;
}

function isInPlay({ zone }: Pile): boolean {
  return zone === "table" || zone === "rules";
}
