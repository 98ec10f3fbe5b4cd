import { isKeeper } from "../cards/card.js";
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
import type { CardPlayer } from "./piles.js";

/**
 * The cards in front of one player, or the Rules, with their totals worked out once. The computer
 * asks the same questions of hundreds of tables, and most of those share this pile.
 */
export class PileInPlay {
  keeperCount = 0;
  worth = 0;
  private wordBits = 0;
  private hasBonus = false;
  private hasBar = false;
  private hasRequiredMove = false;
  private quotas: Quotas | undefined = undefined;
  private readonly effects: StandingEffect[] = [];

  constructor(
    private readonly cards: readonly Card[],
    private readonly owner: CardPlayer | undefined,
    ignored?: readonly Card[],
  ) {
    for (const card of cards) this.add(card, ignored?.includes(card) ? [] : card.effects);
  }

  count(wanted: WordSet): number {
    if ((this.wordBits & wanted.bits) === 0) return 0;
    let count = 0;
    for (const card of this.cards) if (card.answersTo(wanted)) count++;
    return count;
  }

  effectOf<Found extends StandingEffect>(test: EffectTest<Found>): Found | undefined {
    return this.effects.find(test);
  }

  quota(subject: keyof Quotas): number {
    return (this.quotas ??= quotasUnder(this.effects))[subject];
  }

  /** Called on the Rules' pile. Returns the quota plus the Rules' bonuses. */
  allowance(table: Table, player: CardPlayer, subject: TurnQuota): number {
    const { draw, play } = (this.quotas ??= quotasUnder(this.effects));
    return (subject === "draw" ? draw : play) + this.bonus(table, player, subject);
  }

  bonus(table: Table, player: CardPlayer, subject: TurnQuota): number {
    if (!this.hasBonus) return 0;
    let bonus = 0;
    for (const effect of this.effects) bonus += effect.bonus?.(table, player, subject) ?? 0;
    return bonus;
  }

  barsWin(table: Table, player: CardPlayer): boolean {
    return this.hasBar && this.effects.some((effect) => effect.barsWin?.(table, player));
  }

  firstRequiredMove(table: Table): RequiredMove | undefined {
    if (!this.hasRequiredMove) return undefined;
    for (const card of this.cards)
      for (const effect of card.effects) {
        const move = effect.requiredMove?.(table, { card, owner: this.owner });
        if (move) return { owner: this.owner, move, cause: card.name };
      }
    return undefined;
  }

  /** Adds to `shifts` the cards that move when the Goal changes. */
  answerGoalChange(table: Table, shifts: Shift[]): void {
    if (this.effects.length === 0) return;
    for (const card of this.cards)
      for (const effect of card.effects)
        if (effect.afterGoalChange)
          shifts.push(...effect.afterGoalChange(table, { card, owner: this.owner }));
  }

  private add(card: Card, effects: readonly StandingEffect[]): void {
    this.wordBits |= card.wordBits;
    this.worth += card.worth;
    if (isKeeper(card)) this.keeperCount++;
    for (const effect of effects) this.addEffect(effect);
  }

  private addEffect(effect: StandingEffect): void {
    this.effects.push(effect);
    this.hasBonus ||= effect.bonus !== undefined;
    this.hasBar ||= effect.barsWin !== undefined;
    this.hasRequiredMove ||= effect.requiredMove !== undefined;
  }
}

function quotasUnder(effects: readonly StandingEffect[]): Quotas {
  const quotas = { draw: 1, play: 1, handLimit: Infinity, keeperLimit: Infinity, goals: 1 };
  for (const { sets } of effects) if (sets) quotas[sets.subject] = sets.amount;
  return quotas;
}
