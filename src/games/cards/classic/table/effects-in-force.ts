import type { Card, Demand, EffectSource, Shift, StandingEffect, Table } from "../model.js";
import { type CardPlayer, RULES } from "./piles.js";
import { basicQuotas, type Quotas, type TurnQuota } from "./quotas.js";

/** One effect of one card in play. A Rule binds everyone; any other card, only its owner. */
class EffectInForce implements EffectSource {
  constructor(
    readonly effect: StandingEffect,
    readonly card: Card,
    readonly owner: CardPlayer | undefined,
  ) {}

  binds(player: CardPlayer): boolean {
    return this.owner === undefined || this.owner === player;
  }

  bonus(table: Table, player: CardPlayer, subject: TurnQuota): number {
    return this.binds(player) ? (this.effect.bonus?.(table, player, subject) ?? 0) : 0;
  }

  barsWin(table: Table, player: CardPlayer): boolean {
    return this.binds(player) && this.effect.barsWin?.(table, player) === true;
  }

  demand(table: Table): Demand | undefined {
    const move = this.effect.demand?.(table, this);
    return move && { owner: this.owner, move };
  }

  afterGoalChange(table: Table): Shift[] {
    return this.effect.afterGoalChange?.(table, this) ?? [];
  }
}

/**
 * The effects of the cards in play, sorted by the questions that they answer. Tables share one
 * of these for as long as no card with an effect comes or goes.
 */
export class EffectsInForce {
  private readonly all: EffectInForce[] = [];
  private readonly bonuses: EffectInForce[] = [];
  private readonly bars: EffectInForce[] = [];
  private readonly demands: EffectInForce[] = [];
  private readonly bySeat: (readonly StandingEffect[] | undefined)[] = [];
  private readonly quotas = basicQuotas();

  /** The order decides which demand is met first: each player's cards, and then the Rules. */
  constructor(table: Table, ignored?: readonly Card[]) {
    for (const player of table.players) this.addCards(table.cardsIn(player.front), player, ignored);
    this.addCards(table.cardsIn(RULES), undefined, ignored);
  }

  on(player: CardPlayer): readonly StandingEffect[] {
    return (this.bySeat[player.seat] ??= this.binding(player).map(({ effect }) => effect));
  }

  cardsOn(player: CardPlayer): Card[] {
    return [...new Set(this.binding(player).map(({ card }) => card))];
  }

  quota(subject: keyof Quotas): number {
    return this.quotas[subject];
  }

  allowance(table: Table, player: CardPlayer, subject: TurnQuota): number {
    let allowed = subject === "draw" ? this.quotas.draw : this.quotas.play;
    for (const each of this.bonuses) allowed += each.bonus(table, player, subject);
    return allowed;
  }

  mayWin(table: Table, player: CardPlayer): boolean {
    return !this.bars.some((bar) => bar.barsWin(table, player));
  }

  cardsBarring(table: Table, player: CardPlayer): Card[] {
    return this.bars.filter((bar) => bar.barsWin(table, player)).map(({ card }) => card);
  }

  firstDemand(table: Table): Demand | undefined {
    for (const each of this.demands) {
      const demand = each.demand(table);
      if (demand) return demand;
    }
    return undefined;
  }

  afterGoalChange(table: Table): Shift[] {
    const shifts: Shift[] = [];
    for (const each of this.all) shifts.push(...each.afterGoalChange(table));
    return shifts;
  }

  private binding(player: CardPlayer): EffectInForce[] {
    return this.all.filter((each) => each.binds(player));
  }

  private addCards(cards: readonly Card[], owner?: CardPlayer, ignored?: readonly Card[]): void {
    for (const card of cards) {
      if (ignored?.includes(card)) continue;
      for (const effect of card.effects) this.add(effect, new EffectInForce(effect, card, owner));
    }
  }

  private add(effect: StandingEffect, inForce: EffectInForce): void {
    this.all.push(inForce);
    if (effect.sets) this.quotas[effect.sets.subject] = effect.sets.amount;
    if (effect.bonus) this.bonuses.push(inForce);
    if (effect.barsWin) this.bars.push(inForce);
    if (effect.demand) this.demands.push(inForce);
  }
}
