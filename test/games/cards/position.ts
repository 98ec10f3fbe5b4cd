import type { GameEvent } from "../../../src/engine/events.js";
import { Seed } from "../../../src/engine/dice/seed.js";
import type { Card, CardChoice, Steps, Table } from "../../../src/games/cards/classic/model.js";
import { SensibleStrategy } from "../../../src/games/cards/classic/computer/strategies.js";
import {
  CardMaker,
  type CardSpec,
  type CardCatalogue,
} from "../../../src/games/cards/classic/scenario/card-maker.js";
import { RunningGame } from "../../../src/games/cards/classic/play/game.js";
import { nextTurn } from "../../../src/games/cards/classic/play/match.js";
import { settle } from "../../../src/games/cards/classic/play/settling.js";
import { sending } from "../../../src/games/cards/classic/table/move.js";
import {
  DISCARDS,
  DRAW_PILE,
  GOALS,
  type Pile,
  type CardPlayer,
  PLAYERS,
  RULES,
} from "../../../src/games/cards/classic/table/piles.js";
import { SeatOrder } from "../../../src/games/cards/classic/table/seat-order.js";
import { ImmutableTable } from "../../../src/games/cards/classic/table/table.js";

/** Cards by name; `hands` and `fronts` by seat. The draw pile is top first, and plain if left out. */
export interface Layout {
  players?: number;
  hands?: string[][];
  fronts?: string[][];
  rules?: string[];
  goals?: string[];
  drawPile?: string[];
  discards?: string[];
  extra?: CardSpec[];
}

/** Keepers that no Goal names. */
export const pebbles = (count: number, from = 1): string[] =>
  Array.from({ length: count }, (_, index) => `Pebble ${from + index}`);
const PEBBLES = pebbles(60).map((name) => ({ name, kind: "keeper" }));

/** A game set up in a chosen position, and played by naming the options. Seat 0 is to move. */
export class Position {
  readonly events: (GameEvent & Record<string, unknown>)[] = [];
  readonly game: RunningGame;
  choice: CardChoice | undefined;
  private readonly steps: Steps;

  constructor(catalogue: CardCatalogue, deck: readonly CardSpec[], layout: Layout) {
    const cards = new CardMaker(catalogue).cards([...deck, ...PEBBLES, ...(layout.extra ?? [])]);
    const table = tableOf(cards, layout);
    this.game = new RunningGame(table, new Seed("sitting").dice(0), (event) =>
      this.events.push({ ...event }),
    );
    this.steps = this.turns();
    this.choice = this.steps.next().value ?? undefined;
  }

  pick(...labels: string[]): this {
    for (const label of labels) {
      const option = this.choice?.options.find((each) => each.label === label);
      if (!option) throw new Error(`"${label}" is not among: ${this.offered.join(", ")}`);
      this.choice = this.steps.next({ value: option.id }).value ?? undefined;
    }
    return this;
  }

  /** The choice that the game is waiting on. */
  get asked(): CardChoice {
    if (!this.choice) throw new Error("The game is over.");
    return this.choice;
  }

  /** The label that the computer would pick. */
  advice(run = 0): string | undefined {
    const id = new SensibleStrategy(new Seed("advice").strategy(run)).answer(this.asked);
    return this.choice?.options.find((option) => option.id === id)?.label;
  }

  get offered(): string[] {
    return this.choice?.options.map((option) => option.label) ?? [];
  }

  get verdict() {
    return this.game.verdict;
  }

  get active(): number {
    return this.game.active.seat;
  }

  hand = (seat: number) => this.names(player(seat).hand);
  front = (seat: number) => this.names(player(seat).front);
  rules = () => this.names(RULES);
  goals = () => this.names(GOALS);
  discards = () => this.names(DISCARDS);
  drawPile = () => this.names(DRAW_PILE).reverse();
  told = (type: string) => this.events.filter((event) => event.type === type);
  drawsOf = (seat: number) =>
    this.told("cards-drawn").flatMap((event) => (event.player === seat ? [event.count] : []));

  private names(place: Pile): string[] {
    return this.game.table.cardsIn(place).map((card) => card.name);
  }

  private *turns(): Steps {
    yield* settle(this.game, (table) => table.rivalsOf(player(0)));
    for (let turn = 1; turn <= 20 && !this.game.verdict; turn++) yield* nextTurn(this.game, turn);
  }
}

function player(seat: number): CardPlayer {
  return PLAYERS[seat]!;
}

function tableOf(cards: readonly Card[], layout: Layout): Table {
  const named = (name: string): Card => {
    const card = cards.find((each) => each.name === name);
    if (!card) throw new Error(`There is no card called ${name}.`);
    return card;
  };
  const to = (place: Pile, names: string[] = []) => sending(names.map(named), place);
  const shifts = [
    ...(layout.hands ?? []).flatMap((names, seat) => to(player(seat).hand, names)),
    ...(layout.fronts ?? []).flatMap((names, seat) => to(player(seat).front, names)),
    ...to(RULES, layout.rules),
    ...to(GOALS, layout.goals),
    ...to(DISCARDS, layout.discards),
    ...to(DRAW_PILE, (layout.drawPile ?? pebbles(30, 31)).toReversed()),
  ];
  const used = shifts.map(({ card }) => card);
  return ImmutableTable.laid(new SeatOrder(layout.players ?? 3), used).after(shifts);
}
