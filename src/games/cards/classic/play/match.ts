import { type CardOutcome, news, type Verdict } from "../table/events.js";
import type { Steps } from "../table/move.js";
import { GOALS } from "../table/places.js";
import { draw } from "./drawing.js";
import type { Game } from "./game.js";
import { Turn } from "./turn.js";

export const OPENING_HAND = 3;
export const TURN_LIMIT: Verdict = { ending: "turn-limit", winner: null, goal: null };

/** From the deal to the end. */
export function* playOut(game: Game, turnLimit: number): Steps<CardOutcome> {
  for (const player of game.table.players) yield* draw(game, player, OPENING_HAND);
  let turns = 0;
  while (game.mayGoOn() && turns < turnLimit) yield* nextTurn(game, ++turns);
  showTable(game);
  return { ...(game.verdict ?? TURN_LIMIT), turns };
}

export function* nextTurn(game: Game, turn: number): Steps {
  game.passTurn();
  game.tell(news({ type: "turn-started", player: game.active.seat, turn }));
  yield* new Turn(game).take();
}

function showTable(game: Game): void {
  const { table } = game;
  const goals = table.cardsIn(GOALS).map((goal) => goal.face);
  const tables = table.players.map(({ front }) => table.cardsIn(front).map((card) => card.name));
  game.tell(news({ type: "table-shown", goals, tables }));
}
