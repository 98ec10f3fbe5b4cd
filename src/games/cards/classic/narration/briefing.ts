import { detail, heading, type Line, result } from "../../../../engine/narration.js";
import { listed } from "../../../../text/words.js";
import { namesOf } from "../cards/card.js";
import type { CardChoice } from "../model.js";
import { withFullStop } from "../sentence.js";
import type { Secret } from "../table/events.js";
import { playerAt } from "../table/piles.js";
import { TableSummary } from "./table-summary.js";
import type { Voice } from "./voice.js";

/** What a person is told before each choice. Within a turn, it leaves out what has not changed. */
export class TableBriefing {
  private known: readonly string[] = [];

  constructor(private readonly voice: Voice) {}

  startTurn(): void {
    this.known = [];
  }

  /** Which cards came into the hand, and which were taken from it. */
  handNews({ secrets }: CardChoice): Line[] {
    const changes = secrets.filter(({ cards }) => cards.length > 0);
    return changes.map((secret) => detail(withFullStop(this.change(secret))));
  }

  /** The recap and the Goal come last, so that they are still on the screen beside the menu. */
  table(choice: CardChoice, recap: readonly Line[]): Line[] {
    const summary = this.summaryFor(choice);
    const title = this.known.length === 0 ? [heading("Your table")] : [];
    const situation = this.changesIn(summary.situation());
    const hand = result(summary.hand(), { onRequest: listsWholeHand(choice) });
    return [...title, ...situation, hand, ...recap, ...summary.goals().map((text) => result(text))];
  }

  reminder(choice: CardChoice): string {
    return this.summaryFor(choice).reminder();
  }

  private summaryFor({ view, seat }: CardChoice): TableSummary {
    return new TableSummary(view, playerAt(seat), this.voice);
  }

  private changesIn(sentences: readonly string[]): Line[] {
    const lines = sentences.map((text) => result(text, { onRequest: this.known.includes(text) }));
    this.known = sentences;
    return lines;
  }

  private change(secret: Secret): string {
    const cards = listed(secret.cards);
    if (secret.type === "got") return `You got ${cards} from ${this.voice.name(secret.other)}`;
    if (secret.type === "lost") return `You lost ${cards} to ${this.voice.name(secret.other)}`;
    return `You ${secret.type === "dealt" ? "were dealt" : "drew"} ${cards}`;
  }
}

export function handOf({ view, seat }: CardChoice): string[] {
  return namesOf(view.cardsIn(playerAt(seat).hand));
}

function listsWholeHand(choice: CardChoice): boolean {
  return handOf(choice).every((name) => choice.options.some(({ label }) => label === name));
}
