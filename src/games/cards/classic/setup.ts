import type { Strategy } from "../../../engine/choice.js";
import type { Random } from "../../../engine/dice/random.js";
import { type Emit, type GameEvent, QUIT } from "../../../engine/events.js";
import type { SetupWithChoices } from "../../../engine/setup.js";
import { RandomStrategy, SensibleStrategy, StrategyBySeat } from "./computer/strategies.js";
import type { CardChoice, Steps } from "./model.js";
import { RunningGame } from "./play/game.js";
import { playOut, TURN_LIMIT } from "./play/match.js";
import type { CardMaker } from "./scenario/card-maker.js";
import { CardSupply } from "./scenario/card-supply.js";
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
  private readonly supply: CardSupply;
  private readonly seats: SeatOrder;

  constructor(
    private readonly scenario: CardScenario,
    maker: CardMaker,
  ) {
    this.supply = new CardSupply(scenario.cards, maker);
    this.seats = new SeatOrder(scenario.players);
    this.endings = [...this.supply.endings(scenario.players), TURN_LIMIT.ending];
  }

  play(random: Random, emit: Emit<Event>): Steps<CardOutcome> {
    const table = ImmutableTable.laid(this.seats, random.shuffled(this.supply.cardsForGame()));
    // The game passes on whatever events the edition's cards make, without knowing their types.
    return playOut(new RunningGame(table, random, emit as Emit), this.scenario.turnLimit);
  }

  strategy(random: Random): Strategy<CardChoice> {
    const sensible = new SensibleStrategy(random);
    if (this.scenario.rivals === "sensible") return sensible;
    return new StrategyBySeat(sensible, new RandomStrategy(random));
  }

  nameOf(measure: string, value: string): string | undefined {
    return measure === "winner" ? PLAYERS[Number(value)]?.name : undefined;
  }
}
