import { capitalised, counted, listed } from "../../../../text/words.js";
import { namesOf } from "../cards/card.js";
import { type Goal, goalsAmong } from "../cards/goal.js";
import type { Card, StandingEffect, Table } from "../model.js";
import { withFullStop } from "../sentence.js";
import { type CardPlayer, GOALS, RULES } from "../table/piles.js";
import { raceSentences } from "./progress.js";
import type { Voice } from "./voice.js";

/** What one seat can see, in sentences. */
export class TableSummary {
  constructor(
    private readonly view: Table,
    private readonly me: CardPlayer,
    private readonly voice: Voice,
  ) {}

  /** The rules, and what each player has. */
  situation(): string[] {
    const rivals = this.view.rivalsOf(this.me).map((rival) => this.rival(rival));
    const own = `You have ${this.laidBy(this.me) || "nothing laid down"}`;
    return [this.quotas(), ...this.rules(), ...rivals, own].map(withFullStop);
  }

  hand(): string {
    return withFullStop(
      `Your hand: ${listed(namesOf(this.view.cardsIn(this.me.hand))) || "empty"}`,
    );
  }

  /** Each Goal, and how near everyone is to it. */
  goals(): string[] {
    const sentences = goalsAmong(this.view.cardsIn(GOALS)).flatMap((goal) => [
      statement(goal),
      raceSentences(goal.race(this.view), this.voice).join(" "),
    ]);
    return sentences.length > 0 ? sentences.map(withFullStop) : ["There is no Goal."];
  }

  /** The Goals alone, in one paragraph. */
  reminder(): string {
    return goalsAmong(this.view.cardsIn(GOALS)).map(statement).join(" ");
  }

  private quotas(): string {
    const draws = this.view.allowance(this.me, "draw");
    const plays = this.view.allowance(this.me, "play");
    const basics = `you draw ${draws} and play ${plays === Infinity ? "all" : plays}`;
    return `Rules: ${[basics, ...this.limits()].join("; ")}`;
  }

  private limits(): string[] {
    const [hand, keepers] = [this.view.quota("handLimit"), this.view.quota("keeperLimit")];
    const goals = this.view.quota("goals");
    return [
      hand < Infinity && `hand limit ${hand}`,
      keepers < Infinity && `Keeper limit ${keepers}`,
      goals > 1 && `${goals} Goals at once`,
    ].filter((limit) => limit !== false);
  }

  /** The Rules that `quotas` has not already described. */
  private rules(): string[] {
    const untold = this.view
      .cardsIn(RULES)
      .filter((rule) => !rule.effects.every(({ sets }) => sets));
    return untold.map((rule) => `${withFullStop(`Rule: ${this.noted(rule)}`)} ${rule.text}`);
  }

  private rival(rival: CardPlayer): string {
    const count = this.view.countIn(rival.hand);
    const laid = this.laidBy(rival);
    const held = count === 0 ? "no cards" : counted(count, "card");
    return `${rival.name} holds ${held}${laid && ` and has ${laid}`}`;
  }

  private laidBy({ front }: CardPlayer): string {
    return listed(this.view.cardsIn(front).map((card) => this.noted(card)));
  }

  private noted(card: Card): string {
    const notes = [...card.notes, ...card.effects.flatMap((effect) => this.noteOn(effect, card))];
    return notes.length > 0 ? `${card.name} (${notes.join(", ")})` : card.name;
  }

  private noteOn(effect: StandingEffect, card: Card): string[] {
    if (effect.holderAt)
      return [`now ${this.voice.name(effect.holderAt(this.view)?.seat ?? null)}`];
    // A Rule's whole text is shown, so only an owned card needs the short note.
    return effect.note && card.kind !== "rule" ? [effect.note] : [];
  }
}

function statement(goal: Goal): string {
  return withFullStop(
    `${capitalised(goal.kind)}: ${goal.name}, which asks for ${listed(goal.wants())}`,
  );
}
