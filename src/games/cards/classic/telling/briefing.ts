import { capitalised, counted, listed } from "../../../../text/words.js";
import type { Card } from "../cards/card.js";
import { GOALS, type Player, RULES } from "../table/places.js";
import { allowance, quota } from "../table/quotas.js";
import type { Table } from "../table/table.js";

/** What one seat can see, in sentences: the rules, the Goal, the table and its own hand. */
export class Briefing {
  constructor(
    private readonly view: Table,
    private readonly me: Player,
  ) {}

  sentences(): string[] {
    const rivals = this.view.rivalsOf(this.me).map((rival) => this.rival(rival));
    return [this.quotas(), ...this.rules(), ...this.goals(), ...rivals, ...this.own()];
  }

  private quotas(): string {
    const draws = allowance(this.view, this.me, "draw");
    const plays = allowance(this.view, this.me, "play");
    const basics = `you draw ${draws} and play ${plays === Infinity ? "all" : plays}`;
    return `Rules: ${[basics, ...this.limits()].join("; ")}.`;
  }

  private limits(): string[] {
    const [hand, keepers] = [quota(this.view, "handLimit"), quota(this.view, "keeperLimit")];
    const goals = quota(this.view, "goals");
    return [
      hand < Infinity && `hand limit ${hand}`,
      keepers < Infinity && `Keeper limit ${keepers}`,
      goals > 1 && `${goals} Goals at once`,
    ].filter((limit) => limit !== false);
  }

  /** Those that the quotas have not already told. */
  private rules(): string[] {
    const rules = this.view.cardsIn(RULES);
    const untold = rules.filter(({ effects }) => effects.some((effect) => !effect.sets));
    return untold.map((rule) => this.inFull(rule));
  }

  private goals(): string[] {
    const goals = this.view.cardsIn(GOALS);
    return goals.length > 0 ? goals.map((goal) => this.inFull(goal)) : ["There is no Goal."];
  }

  private rival(rival: Player): string {
    const held = counted(this.view.cardsIn(rival.hand).length, "card");
    const laid = this.laidBy(rival);
    return `${rival.name} holds ${held}${laid && ` and has ${laid}`}.`;
  }

  private own(): string[] {
    const hand = this.view.cardsIn(this.me.hand).map((card) => card.name);
    const laid = this.laidBy(this.me) || "nothing laid down";
    return [`You have ${laid}.`, `Your hand: ${listed(hand) || "empty"}.`];
  }

  private laidBy({ front }: Player): string {
    return listed(this.view.cardsIn(front).map((card) => this.noted(card)));
  }

  private inFull(card: Card): string {
    return `${capitalised(card.kind)}: ${this.noted(card)}. ${card.text}`;
  }

  private noted(card: Card): string {
    const scenes = this.view.inForce().filter((scene) => scene.card === card);
    const notes = [...card.notes, ...scenes.flatMap((scene) => scene.effect.note?.(scene) ?? [])];
    return notes.length > 0 ? `${card.name} (${notes.join(", ")})` : card.name;
  }
}
