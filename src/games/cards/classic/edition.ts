import { type Emit, type GameEvent, QUIT } from "../../../engine/events.js";
import type { Strategy } from "../../../engine/choice.js";
import type { Random } from "../../../engine/dice/random.js";
import type { Format, Rulebook, SetupWithChoices } from "../../../engine/rulebook.js";
import { Deck } from "./cards/deck.js";
import { BySeat, Careless, Sensible } from "./computer/strategies.js";
import { CardMaker, type CardSpec, type Catalogue } from "./format/card-maker.js";
import { type CardScenario, cardsOf, type Decks } from "./format/scenario.js";
import type { Kind } from "./format/schema.js";
import { Game } from "./play/game.js";
import { playOut, TURN_LIMIT } from "./play/match.js";
import type { CardOutcome } from "./table/events.js";
import type { CardChoice, Steps } from "./table/move.js";
import { PLAYERS } from "./table/places.js";
import { Table } from "./table/table.js";
import { CardNarrator, type Wording } from "./telling/narrator.js";

type CardRulebook<Event extends GameEvent> = Rulebook<CardScenario, Event, CardOutcome, CardChoice>;

/** Everything in which one version of the game differs from another. */
export interface Edition<Event extends GameEvent> extends Wording<Event> {
  readonly scenarios: CardRulebook<Event>["scenarios"];
  readonly catalogue: Catalogue;
  /** The schemas of its kinds of card, loaded only when a file or a `--set` needs them. */
  kinds(): Promise<Kind[]>;
}

export function rulebookOf<Event extends GameEvent>(edition: Edition<Event>): CardRulebook<Event> {
  return {
    name: "cards",
    scenarios: edition.scenarios,
    watchSeconds: 90,
    format: () => formatOf(edition),
    prepare: (scenario) => new CardSetup(scenario, edition),
    narrator: (scenario) => new CardNarrator(scenario, edition),
  };
}

class CardSetup<Event extends GameEvent> implements SetupWithChoices<
  Event,
  CardOutcome,
  CardChoice
> {
  readonly endings: readonly string[];
  readonly measures = ["winner", "turns", "goal"];
  readonly labels = ["winner"];
  readonly quit = { ending: QUIT, winner: null, goal: null, turns: null };
  private readonly maker: CardMaker;
  private readonly specs: readonly CardSpec[];

  constructor(
    private readonly scenario: CardScenario,
    edition: Edition<Event>,
  ) {
    this.maker = new CardMaker(edition.catalogue);
    this.specs = cardsOf(scenario, decksOf(edition));
    const deck = new Deck(this.maker.cards(this.specs), scenario.players);
    this.endings = [...deck.endings(), TURN_LIMIT.ending];
  }

  /** Each game has cards of its own, as an effect may remember things. */
  play(random: Random, emit: Emit<Event>): Steps<CardOutcome> {
    const { players, turnLimit } = this.scenario;
    const cards = this.maker.cards(this.specs);
    const table = Table.laid(PLAYERS.slice(0, players), random.shuffled(cards));
    return playOut(new Game(table, random, emit as Emit), turnLimit);
  }

  strategy(random: Random): Strategy<CardChoice> {
    const sensible = new Sensible(random);
    return this.scenario.rivals === "random"
      ? new BySeat(sensible, new Careless(random))
      : sensible;
  }
}

async function formatOf<Event extends GameEvent>(
  edition: Edition<Event>,
): Promise<Format<CardScenario>> {
  const { scenarioSchema } = await import("./format/schema.js");
  const maker = new CardMaker(edition.catalogue);
  return { schema: scenarioSchema(await edition.kinds(), decksOf(edition), maker) };
}

function decksOf<Event extends GameEvent>({ scenarios }: Edition<Event>): Decks {
  const entries = Object.entries(scenarios);
  return Object.fromEntries(entries.map(([name, { scenario }]) => [name, scenario.cards]));
}
