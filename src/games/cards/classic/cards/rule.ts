import type { Card, Move, StandingEffect, Table } from "../model.js";
import { sending } from "../table/move.js";
import { DISCARDS, RULES } from "../table/piles.js";
import { BaseCard } from "./card.js";

export class RuleCard extends BaseCard {
  private readonly subjects: readonly string[];
  private readonly clearMemory: (() => void) | undefined;

  constructor(name: string, effects: readonly StandingEffect[]) {
    super({ name, kind: "rule", clauses: effects, effects });
    const forget = (): void => effects.forEach((effect) => effect.forget?.());
    this.subjects = effects.flatMap(({ sets }) => (sets ? [sets.subject] : []));
    this.clearMemory = hasMemory(this) ? forget : undefined;
  }

  move(table: Table): Move {
    const replaced = table.cardsIn(RULES).filter((rule) => this.contradicts(rule));
    const shifts = sending(replaced, DISCARDS);
    shifts.push({ card: this, to: RULES });
    return { shifts, followUp: this.clearMemory };
  }

  private contradicts(rule: Card): boolean {
    return rule instanceof RuleCard && rule.subjects.some((each) => this.subjects.includes(each));
  }
}

export function hasMemory(card: Card): boolean {
  return card.effects.some((effect) => effect.forget !== undefined);
}
