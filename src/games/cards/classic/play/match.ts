import { namesOf } from "../cards/card.js";
import { goalsAmong } from "../cards/goal.js";
import type { CardGame, Steps, Table } from "../model.js";
import type { GoalProgress, TableShown } from "../table/events.js";
import { type CardOutcome, type Claim, eventList } from "../table/events.js";
import { leaders } from "../table/leaders.js";
import { type CardPlayer, GOALS, RULES } from "../table/piles.js";
import { draw } from "./drawing.js";
import { reasonFor } from "./judge.js";
import { CardTurn } from "./turn.js";

export const OPENING_HAND = 3;
export const TURN_LIMIT: Claim = { ending: "turn-limit", winner: null, goal: null };

/** Plays a game from the deal to the end. */
export function* playOut(game: CardGame, turnLimit: number): Steps<CardOutcome> {
  for (const player of game.players) yield* draw(game, player, OPENING_HAND, true);
  let turns = 0;
  while (game.mayGoOn() && turns < turnLimit) yield* nextTurn(game, ++turns);
  const verdict = game.verdict ?? TURN_LIMIT;
  game.tell([lastTable(game.table, verdict)]);
  return { ...verdict, turns };
}

export function* nextTurn(game: CardGame, turn: number): Steps {
  game.passTurn();
  const progress = nearestGoal(game.table, game.active);
  game.tell(eventList({ type: "turn-started", player: game.active.seat, turn, progress }));
  yield* new CardTurn(game).take();
}

function nearestGoal(table: Table, player: CardPlayer): GoalProgress | null {
  const [goal] = leaders(goalsAmong(table.cardsIn(GOALS)), (each) => each.nearness(table, player));
  return goal?.progressOf(table, player) ?? null;
}

function lastTable(table: Table, verdict: Claim): TableShown {
  const goals = table.cardsIn(GOALS).map((goal) => goal.face);
  const tables = table.players.map(({ front }) => namesOf(table.cardsIn(front)));
  const rules = namesOf(table.cardsIn(RULES));
  return { type: "table-shown", goals, tables, rules, why: reasonFor(verdict, table) };
}
