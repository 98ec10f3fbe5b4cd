import { detail, type Line, story } from "../../../../engine/narration.js";
import { capitalised, counted, listed } from "../../../../text/words.js";
import { asSentence, withFullStop } from "../sentence.js";
import type {
  CardsMoved,
  Claim,
  ClassicEvent,
  EventOf,
  Face,
  TableShown,
} from "../table/events.js";
import { turnTitle } from "./progress.js";
import type { Voice } from "./voice.js";
import type { CardWording } from "./wording.js";

export const CLASSIC_WORDING: CardWording<ClassicEvent> = {
  formatters: {
    "turn-started": (event, voice) => [story(turnTitle(event, voice), { spaced: true })],
    "cards-drawn": (event, voice) => step(drawn(event, voice)),
    "card-played": (event, voice) => [
      detail(`${voice.does(event.player, "play")} ${introduced(event)}`),
    ],
    "power-used": ({ player, card }, voice) => step(`${voice.does(player, "use")} ${card}`),
    "cards-moved": (event, voice) =>
      step(moved(event, voice) + (event.cause ? `, because of ${event.cause}` : "")),
    "cards-dealt": ({ player, cards }, voice) =>
      step(`${voice.does(player, "are")} dealt ${listed(cards)}`),
    "cards-passed": ({ from, to, count }, voice) =>
      count === 0
        ? step(`${voice.does(from, "have")} no cards to give to ${voice.name(to)}`)
        : step(`${voice.does(to, "get")} ${counted(count, "card")} from ${voice.name(from)}`),
    reshuffled: ({ count }) =>
      step(`The discards are shuffled into a new draw pile of ${counted(count, "card")}`),
    tied: ({ claims }, voice) => step(tie(claims, voice)),
    "no-effect": ({ reason, isPartial }) =>
      step(`Nothing comes of ${isPartial ? "one part of it" : "it"}: ${reason}`),
    "table-shown": lastTable,
  },
  endings: {
    goal: ({ winner, goal }, voice) =>
      `${voice.does(winner, "meet")} the Goal, ${goal}, and ${voice.verb(winner, "win")}.`,
    "turn-limit": () => "The cafeteria closes, and nobody has won.",
    quit: (_, voice) =>
      `${voice.does(0, "put")} the cards down and ${voice.verb(0, "leave")}. Nobody wins.`,
  },
  kinds: {
    keeper: {
      colour: "green",
      lesson: "A Keeper stays in front of its owner. Goals ask for Keepers.",
    },
    goal: {
      colour: "magenta",
      lesson: "A Goal replaces the last one. Whoever meets it wins, on anyone's turn.",
    },
    rule: {
      colour: "yellow",
      lesson: "A Rule changes the game for everyone, at once, and stays in play.",
    },
    action: { colour: "cyan", lesson: "An Action is done once, and then discarded." },
  },
};

/** One thing that happens within a turn. */
export function step(text: string): Line[] {
  return [detail(withFullStop(text))];
}

/** The card's text is quoted, because its "you" means the card's holder and not the reader. */
export function introduced({ card, kind, text }: Face): string {
  return `${card} (${capitalised(kind)})${text === "" ? "." : `: "${text}"`}`;
}

function drawn({ player, count, owed }: EventOf<"cards-drawn">, voice: Voice): string {
  const draws = voice.does(player, "draw");
  if (count === owed) return `${draws} ${counted(count, "card")}`;
  return `${draws} ${count === 0 ? "nothing" : `only ${count} of ${owed}`}: both piles are empty`;
}

function moved({ cards, from, to, chosenBy }: CardsMoved, voice: Voice): string {
  const go = `${listed(cards)} ${cards.length === 1 ? "goes" : "go"}`;
  if (to.zone === "table")
    return `${go} from ${voice.name(from.player)} to ${voice.name(to.player)}`;
  if (to.zone === "draw-pile") return `${go} on top of the draw pile`;
  if (from.player === null) return `${go} to the discards`;
  const isChosen = from.zone !== "table" || chosenBy === from.player;
  return `${voice.does(from.player, isChosen ? "discard" : "lose")} ${listed(cards)}`;
}

function tie(claims: readonly Claim[], voice: Voice): string {
  const parts = claims.map(({ winner, goal }) =>
    winner === null ? `${goal} is met` : `${voice.name(winner)} would win by ${goal}`,
  );
  return `${asSentence(listed(parts))} That is a tie, so play goes on`;
}

function lastTable({ goals, rules, tables }: TableShown, voice: Voice): Line[] {
  return [
    story("The table at the end", { spaced: true }),
    ...goals.map((goal) => detail(introduced(goal))),
    ...(rules.length > 0 ? step(`Rules: ${listed(rules)}`) : []),
    ...tables.flatMap((cards, seat) =>
      step(`${voice.does(seat, "have")} ${listed(cards) || "nothing"}`),
    ),
  ];
}
