import type { Description } from "../../../engine/description.js";
import type { Random } from "../../../engine/dice/random.js";
import type { GameEvent } from "../../../engine/events.js";
import type { Format } from "../../../engine/format.js";
import type { BuiltIn, Rulebook } from "../../../engine/rulebook.js";
import type { CardChoice } from "./model.js";
import { CardNarrator } from "./narration/narrator.js";
import { Voice } from "./narration/voice.js";
import type { CardWording } from "./narration/wording.js";
import { type CardCatalogue, CardMaker } from "./scenario/card-maker.js";
import { type CardScenario, cardsOf, type Decks } from "./scenario/scenario.js";
import type { KindSchemas } from "./scenario/schema.js";
import { CardSetup } from "./setup.js";
import type { CardOutcome } from "./table/events.js";

/** Everything in which one version of the game differs from another. */
export interface CardEdition<Event extends GameEvent> {
  readonly scenarios: Readonly<Record<string, BuiltIn<CardScenario>>>;
  readonly catalogue: CardCatalogue;
  readonly wording: CardWording<Event>;
  /** Loaded only when a file or a `--set` must be validated. */
  kindSchemas(): Promise<KindSchemas>;
}

/** Builds a rulebook from an edition. */
export class CardRulebook<Event extends GameEvent> implements Rulebook<
  CardScenario,
  Event,
  CardOutcome,
  CardChoice
> {
  readonly name = "cards";
  readonly description =
    "A card game for 2 to 6 seats in which the cards rewrite the rules. Draw one and play one, " +
    "until a Rule says otherwise. Lay down Keepers, change the Goal, and win by meeting it.";
  readonly hasClock = false;
  readonly watchSeconds = 90;
  readonly scenarios: CardEdition<Event>["scenarios"];
  private readonly maker: CardMaker;

  constructor(private readonly edition: CardEdition<Event>) {
    this.scenarios = edition.scenarios;
    this.maker = new CardMaker(edition.catalogue);
  }

  async format(): Promise<Format<CardScenario>> {
    const { scenarioSchema } = await import("./scenario/schema.js");
    const { DeckCheck } = await import("./scenario/deck-check.js");
    return {
      schema: scenarioSchema(await this.edition.kindSchemas(), this.decks(), this.maker),
      objections: (scenario) => new DeckCheck(scenario, this.decks(), this.maker).contradictions(),
    };
  }

  prepare(scenario: CardScenario): CardSetup<Event> {
    return new CardSetup(this.withWholeDeck(scenario), this.maker);
  }

  narrator(scenario: CardScenario, _words: Random, isPlayed = false): CardNarrator<Event> {
    const voice = new Voice(isPlayed);
    return new CardNarrator(this.withWholeDeck(scenario), this.edition.wording, voice);
  }

  describe(scenario: CardScenario): Description {
    const { players, cards, rivals } = this.withWholeDeck(scenario);
    const who = rivals === "random" ? "all but the first choose at random" : "all play sensibly";
    return { rules: `${cards.length} cards; ${players} seats; ${who}` };
  }

  private withWholeDeck(scenario: CardScenario): CardScenario {
    return { ...scenario, cards: cardsOf(scenario, this.decks()) };
  }

  private decks(): Decks {
    const entries = Object.entries(this.scenarios);
    return Object.fromEntries(entries.map(([name, { scenario }]) => [name, scenario.cards]));
  }
}
