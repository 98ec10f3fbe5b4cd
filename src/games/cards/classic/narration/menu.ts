import type { Menu, Option } from "../../../../engine/choice.js";
import { doesNothing, EndingForecast, type Foreseen } from "../computer/forecast.js";
import type { Branch, CardChoice, Move } from "../model.js";
import { FORCED, ownedName } from "../table/move.js";
import { playerAt } from "../table/piles.js";
import type { Glossary } from "./glossary.js";

/** One choice as the person sees it: coloured, and with the plays that matter marked. */
export function markedMenu(choice: CardChoice, glossary: Glossary, reminder: string): Menu {
  const { prompt, seat, topic } = choice;
  const options = choice.options.map((branch) => optionFor(branch, choice, glossary));
  // Where the cursor would start on harming oneself, it starts on a rival's card.
  const isSelfHarm = topic === "discard" && options[0]?.shownAs !== undefined;
  const harmless = isSelfHarm ? options.find(({ shownAs }) => !shownAs)?.id : undefined;
  return { prompt, seat, suggestion: choice.suggestion ?? harmless, options, reminder };
}

function optionFor(branch: Branch, choice: CardChoice, glossary: Glossary): Option {
  const { id, label, hint, move } = branch;
  const highlights = glossary.highlightsIn(`${label} ${hint}`);
  const shownAs = asOwn(label, choice);
  return { id, label, hint, highlights, shownAs, mark: markFor(move, choice) };
}

/** Only the displayed text changes. The label must stay, because scripts answer with it. */
function asOwn(label: string, { seat, view }: CardChoice): string | undefined {
  const me = playerAt(seat);
  const own = view.cardsIn(me.front).find((card) => ownedName(card, me) === label);
  return own && `Your ${own.name}`;
}

function markFor(move: Move, { topic, view, seat }: CardChoice): string | undefined {
  if (topic === FORCED) return undefined;
  const ending = endingMark(new EndingForecast().of(move, view), seat);
  return ending ?? (doesNothing(move, view) ? "does nothing" : undefined);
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
