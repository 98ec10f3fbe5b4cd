import { counted } from "../../../../text/words.js";
import { droppingGoal } from "../cards/goal.js";
import type { Card, CardGame, Move, RequiredMove, Steps, Table } from "../model.js";
import { discarding, discardingOne, FORCED } from "../table/move.js";
import { type CardPlayer, GOALS } from "../table/piles.js";

/**
 * Selects the players who must obey the limits. The active player is exempt until the turn ends.
 */
type Bound = (table: Table, active: CardPlayer) => readonly CardPlayer[];

const RIVALS: Bound = (table, active) => table.rivalsOf(active);
export const EVERYONE: Bound = (table, active) => table.clockwiseFrom(active);

/**
 * Runs after every change: makes the forced moves, checks for a win, and then enforces the limits.
 */
export function* settle(game: CardGame, bound = RIVALS): Steps {
  while (!game.verdict) {
    if (requiredMoveOn(game.table)) yield* meetAll(game, requiredMoveOn);
    game.lookForVerdict();
    if (game.verdict || !firstBreach(game.table, bound(game.table, game.active))) return;
    yield* meetAll(game, (table) => firstBreach(table, bound(table, game.active)));
  }
}

function requiredMoveOn(table: Table): RequiredMove | undefined {
  return table.firstRequiredMove();
}

function* meetAll(game: CardGame, next: (table: Table) => RequiredMove | undefined): Steps {
  for (let due = next(game.table); due; due = next(game.table))
    yield* game.make(due.owner ?? game.active, { ...due.move, cause: due.cause });
}

/** The most cards of some sort that a player may have between turns. */
class PlayerLimit {
  constructor(
    private readonly subject: "handLimit" | "keeperLimit",
    private readonly name: string,
    private readonly cardsOf: (table: Table, player: CardPlayer) => readonly Card[],
  ) {}

  firstBreach(table: Table, players: readonly CardPlayer[]): RequiredMove | undefined {
    const most = table.quota(this.subject);
    if (most === Infinity) return undefined;
    const owner = players.find((player) => this.cardsOf(table, player).length > most);
    const cause = `the ${this.name} limit`;
    return owner && { owner, move: this.shedding(this.cardsOf(table, owner), most), cause };
  }

  private shedding(cards: readonly Card[], most: number): Move {
    if (most === 0) return discarding(cards);
    const excess = counted(cards.length - most, "card");
    const prompt = `You are ${excess} over the ${this.name} limit. Which do you discard?`;
    return discardingOne(FORCED, prompt, cards);
  }
}

const HAND = new PlayerLimit("handLimit", "hand", (table, { hand }) => table.cardsIn(hand));
const KEEPERS = new PlayerLimit("keeperLimit", "Keeper", (table, each) => table.keepersOf(each));

/** The next discard that the limits force on these players: Goals, then hands, then Keepers. */
function firstBreach(table: Table, bound: readonly CardPlayer[]): RequiredMove | undefined {
  if (table.countIn(GOALS) > table.quota("goals"))
    return { owner: undefined, move: droppingGoal(FORCED, table), cause: "the Goal limit" };
  return HAND.firstBreach(table, bound) ?? KEEPERS.firstBreach(table, bound);
}
