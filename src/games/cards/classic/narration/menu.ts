import type { Menu, Option } from "../../../../engine/choice.js";
import { doesNothing, EndingForecast, type Foreseen } from "../computer/forecast.js";
import type { Branch, CardChoice, Move } from "../model.js";
import { FORCED, ownedName } from "../table/move.js";
import { playerAt } from "../table/piles.js";
import type { Glossary } from "./glossary.js";

/** One choice as the person sees it: coloured, and with the plays that matter marked. */
export class MarkedMenu {
  constructor(
    private readonly choice: CardChoice,
    private readonly glossary: Glossary,
  ) {}

  menu(reminder: string): Menu {
    const { prompt, seat, topic } = this.choice;
    const options = this.choice.options.map((branch) => this.option(branch));
    // Where the cursor would start on harming oneself, it starts on a rival's card.
    const isSelfHarm = topic === "discard" && options[0]?.shownAs !== undefined;
    const { suggestion = isSelfHarm ? options.find(({ shownAs }) => !shownAs)?.id : undefined } =
      this.choice;
    return { prompt, seat, suggestion, options, reminder };
  }

  private option({ id, label, hint, move }: Branch): Option {
    const highlights = this.glossary.highlightsIn(`${label} ${hint}`);
    return { id, label, hint, highlights, shownAs: this.asOwn(label), mark: this.markFor(move) };
  }

  /** Only the displayed text changes. The label must stay, because scripts answer with it. */
  private asOwn(label: string): string | undefined {
    const me = playerAt(this.choice.seat);
    const own = this.choice.view.cardsIn(me.front).find((card) => ownedName(card, me) === label);
    return own && `Your ${own.name}`;
  }

  private markFor(move: Move): string | undefined {
    const { topic, view, seat } = this.choice;
    if (topic === FORCED) return undefined;
    const ending = endingMark(new EndingForecast().of(move, view), seat);
    return ending ?? (doesNothing(move, view) ? "does nothing" : undefined);
  }
}

/** "Can" means that it depends on a later choice. */
function endingMark(lines: readonly Foreseen[], seat: number): string | undefined {
  const winners = new Set(lines.map((verdict) => verdict?.winner));
  const [winner] = winners;
  if (winners.has(seat)) return winners.size === 1 ? "wins the game" : "can win the game";
  if (winners.size > 1) return winners.has(undefined) ? "can end the game" : "ends the game";
  if (winner === undefined) return undefined;
  return `ends the game: ${winner === null ? "everyone loses" : `${playerAt(winner).name} wins`}`;
}
