import type { Strategy } from "../../../engine/choice.js";
import type { Random } from "../../../engine/dice/random.js";
import { type Emit, type GameEvent, QUIT } from "../../../engine/events.js";
import type { SetupWithChoices } from "../../../engine/setup.js";
import { endingsOf } from "./cards/deck.js";
import { hasMemory } from "./cards/rule.js";
import { RandomStrategy, SensibleStrategy } from "./computer/strategies.js";
import type { Card, CardChoice, Steps } from "./model.js";
import { RunningGame } from "./play/game.js";
import { playOut, TURN_LIMIT } from "./play/match.js";
import type { CardMaker, CardSpec } from "./scenario/card-maker.js";
import type { CardScenario } from "./scenario/scenario.js";
import type { CardOutcome } from "./table/events.js";
import { PLAYERS } from "./table/piles.js";
import { SeatOrder } from "./table/seat-order.js";
import { ImmutableTable } from "./table/table.js";

/** `scenario` lists the whole deck, the cards of its base included. */
export class CardSetup<Event extends GameEvent> implements SetupWithChoices<
  Event,
  CardOutcome,
  CardChoice
> {
  readonly endings: readonly string[];
  readonly measures = ["winner", "turns", "goal"];
  readonly labels = ["winner"];
  readonly quit = { ending: QUIT, winner: null, goal: null, turns: null };
  private readonly cardsForGame: () => Card[];
  private readonly seats: SeatOrder;

  constructor(
    private readonly scenario: CardScenario,
    maker: CardMaker,
  ) {
    this.cardsForGame = cardSupply(scenario.cards, maker);
    this.seats = new SeatOrder(scenario.players);
    const deck = { cards: this.cardsForGame(), seats: scenario.players };
    this.endings = [...endingsOf(deck), TURN_LIMIT.ending];
  }

  play(random: Random, emit: Emit<Event>): Steps<CardOutcome> {
    const table = ImmutableTable.laid(this.seats, random.shuffled(this.cardsForGame()));
    // The game passes on whatever events the edition's cards make, without knowing their types.
    return playOut(new RunningGame(table, random, emit as Emit), this.scenario.turnLimit);
  }

  strategy(random: Random): Strategy<CardChoice> {
    const sensible = new SensibleStrategy(random);
    const rivals = this.scenario.rivals === "sensible" ? sensible : new RandomStrategy(random);
    return { answer: (choice) => (choice.seat === 0 ? sensible : rivals).answer(choice) };
  }

  nameOf(measure: string, value: string): string | undefined {
    return measure === "winner" ? PLAYERS[Number(value)]?.name : undefined;
  }
}

/** Supplies the cards for each game. Stateless cards are shared; the others are made again. */
function cardSupply(specs: readonly CardSpec[], maker: CardMaker): () => Card[] {
  const sources = specs.map((spec) => {
    const card = maker.card(spec);
    return hasMemory(card) ? () => maker.card(spec) : () => card;
  });
  return () => sources.map((source) => source());
}
