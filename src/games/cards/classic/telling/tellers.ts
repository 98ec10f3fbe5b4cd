import { detail, type Line, story, type EventFormatters } from "../../../../engine/narration.js";
import { capitalised, counted, listed } from "../../../../text/words.js";
import type { CardOutcome, CardsMoved, ClassicEvent, Verdict } from "../table/events.js";
import { nameOf } from "../table/places.js";

/** For each ending, the sentence that gives the reason. */
export type Closings = Readonly<Record<string, (outcome: CardOutcome) => string>>;

export const CLASSIC_CLOSINGS: Closings = {
  goal: ({ winner, goal }) => `${nameOf(winner)} meets the Goal, ${goal}, and wins.`,
  "turn-limit": () => "The cafeteria closes, and nobody has won.",
  quit: () => "Ziska lays down his cards and leaves. Nobody wins.",
};

export const CLASSIC_TELLERS: EventFormatters<ClassicEvent> = {
  "turn-started": ({ player, turn }) => [story(`Turn ${turn}: ${nameOf(player)}.`)],
  "cards-drawn": ({ player, count, owed }) => {
    const shortfall = count < owed ? ` of ${owed}; both piles are empty` : "";
    return [detail(`${nameOf(player)} draws ${counted(count, "card")}${shortfall}.`)];
  },
  "card-played": ({ player, card, kind, text }) => [
    detail(`${nameOf(player)} plays ${introduced(card, kind, text)}`),
  ],
  "power-used": ({ player, card }) => [detail(`${nameOf(player)} uses ${card}.`)],
  "cards-moved": (event) => [detail(movement(event))],
  "cards-dealt": ({ player, cards }) => [detail(`${nameOf(player)} is dealt ${listed(cards)}.`)],
  "cards-passed": ({ from, to, count }) => [
    detail(`${nameOf(to)} gets ${counted(count, "card")} from ${nameOf(from)}.`),
  ],
  reshuffled: ({ count }) => [
    detail(`The discards are shuffled into a new draw pile of ${counted(count, "card")}.`),
  ],
  tied: ({ claims }) => [tie(claims)],
  "no-effect": () => [detail("Nothing comes of it.")],
  "table-shown": ({ goals, tables }) => [
    story("The table at the end:"),
    ...goals.map(({ card, kind, text }) => detail(introduced(card, kind, text))),
    ...tables.map((cards, seat) => detail(`${nameOf(seat)} has ${listed(cards) || "nothing"}.`)),
  ],
};

/** A card speaks to whoever holds it, so its "you" needs the quotation marks. */
export function introduced(card: string, kind: string, text: string): string {
  return `${card} (${capitalised(kind)})${text === "" ? "." : `: "${text}"`}`;
}

function movement({ cards, from, to }: CardsMoved): string {
  const names = listed(cards);
  const owner = nameOf(from.player);
  const go = cards.length === 1 ? "goes" : "go";
  if (to.zone === "table") return `${names} ${go} from ${owner} to ${nameOf(to.player)}.`;
  if (to.zone === "draw-pile") return `${names} ${go} on top of the draw pile.`;
  if (from.player === null) return `${names} ${go} to the discards.`;
  return from.zone === "table" ? `${owner} loses ${names}.` : `${owner} discards ${names}.`;
}

function tie(claims: readonly Verdict[]): Line {
  const parts = claims.map(({ winner, goal }) =>
    winner === null ? `${goal} is met` : `${nameOf(winner)} would win by ${goal}`,
  );
  return story(`${listed(parts)}. That is a tie, so play goes on.`);
}
