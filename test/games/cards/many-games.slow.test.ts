import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { answerAll } from "../../../src/engine/autoplay.js";
import type { GameEvent } from "../../../src/engine/events.js";
import { Seed } from "../../../src/engine/dice/seed.js";
import type { Branch, Card, CardChoice, Table } from "../../../src/games/cards/classic/model.js";
import {
  RandomStrategy,
  SensibleStrategy,
} from "../../../src/games/cards/classic/computer/strategies.js";
import { CardMaker } from "../../../src/games/cards/classic/scenario/card-maker.js";
import { type CardScenario, cardsOf } from "../../../src/games/cards/classic/scenario/scenario.js";
import { RunningGame } from "../../../src/games/cards/classic/play/game.js";
import { playOut } from "../../../src/games/cards/classic/play/match.js";
import { PILES } from "../../../src/games/cards/classic/table/piles.js";
import { SeatOrder } from "../../../src/games/cards/classic/table/seat-order.js";
import { ImmutableTable } from "../../../src/games/cards/classic/table/table.js";
import rulebook from "../../../src/games/cards/rulebook.js";
import { ZOMBIE_CATALOGUE } from "../../../src/games/cards/zombie/scenario/catalogue.js";
import { builtIn, fixture, outcomes, schema } from "./games.js";

const STRATEGIES = { sensible: SensibleStrategy, random: RandomStrategy };
const DECKS = ["classic", "zombie"];

/** Plays one game, and throws at the first step at which something is amiss. */
function inspect(scenario: CardScenario, style: keyof typeof STRATEGIES, run: number) {
  const seed = new Seed("inspected");
  const random = seed.dice(run);
  const cards = new CardMaker(ZOMBIE_CATALOGUE).cards(cardsOf(scenario, {}));
  const busiest = { plays: 0, events: 0 };
  const counts = { plays: 0, events: 0 };
  const table = ImmutableTable.laid(new SeatOrder(scenario.players), random.shuffled(cards));
  const game: RunningGame = new RunningGame(table, random, (event) => {
    checkPlaces(game.table, cards);
    checkDiscretion(game.table, event);
    if (event.type === "turn-started") counts.plays = 0;
    if (event.type === "card-played") busiest.plays = Math.max(busiest.plays, ++counts.plays);
    busiest.events = Math.max(busiest.events, ++counts.events);
  });
  const strategy = new STRATEGIES[style](seed.strategy(run));
  const answer = (choice: CardChoice): string => {
    counts.events = 0;
    checkChoice(game.table, choice);
    return strategy.answer(choice);
  };
  return { ...answerAll(playOut(game, scenario.turnLimit), { answer }), busiest };
}

function demand(holds: boolean, fault: string): void {
  if (!holds) throw new Error(fault);
}

function checkPlaces(table: Table, cards: readonly Card[]): void {
  const found = ([] as Card[]).concat(...PILES.map((place) => table.cardsIn(place)));
  demand(
    found.length === cards.length && new Set(found).size === cards.length,
    "a card is lost or doubled",
  );
  demand(!inHands(table).some((card) => card.kind === "creeper"), "a Creeper is in a hand");
}

function inHands(table: Table, except?: number): Card[] {
  const others = table.players.filter(({ seat }) => seat !== except);
  return others.flatMap(({ hand, sideHand }) => [
    ...table.cardsIn(hand),
    ...table.cardsIn(sideHand),
  ]);
}

function checkDiscretion(table: Table, event: GameEvent): void {
  const told = Object.values(event).flat(2);
  demand(!inHands(table).some(({ name }) => told.includes(name)), `${event.type} shows a hand`);
}

function checkChoice(table: Table, { seat, view, options }: CardChoice): void {
  const secrets = new Set(inHands(table, seat));
  const shown = [
    ...PILES.flatMap((place) => view.cardsIn(place)),
    ...options.flatMap(cardsMovedBy),
  ];
  demand(!shown.some((card) => secrets.has(card)), "a choice shows another hand");
  demand(new Set(options.map(({ id }) => id)).size === options.length, "two options share an id");
  demand(
    new Set(options.map(({ label }) => label)).size === options.length,
    "two options share a label",
  );
}

function cardsMovedBy({ move: { shifts = [], fork } }: Branch): Card[] {
  return [...shifts.map(({ card }) => card), ...(fork?.options ?? []).flatMap(cardsMovedBy)];
}

describe.each(DECKS)("after every step of the %s game", (deck) => {
  test.each(["sensible", "random"] as const)(
    "with %s players, each card is in one place, no hand holds a Creeper or is shown, and nothing loops",
    (style) => {
      for (let run = 0; run < 30; run++) {
        const { busiest, ending } = inspect(builtIn(deck, { players: 2 + (run % 5) }), style, run);
        expect(ending).not.toBe("turn-limit");
        expect(busiest.plays).toBeLessThan(100);
        expect(busiest.events).toBeLessThan(100);
      }
    },
  );
});

describe("over many games", () => {
  const batches = DECKS.flatMap((deck) =>
    [2, 3, 4, 5, 6].flatMap((players) =>
      (["sensible", "random"] as const).map((rivals) => ({ deck, players, rivals })),
    ),
  );

  test.each(batches)(
    "none reaches the turn limit: $deck, $players seats, $rivals rivals",
    ({ deck, ...changes }) => {
      const endings = outcomes(builtIn(deck, changes), 51).map(({ ending }) => ending);
      expect(endings).not.toContain("turn-limit");
    },
  );

  test("the goal, zombies-win and zombie-boss endings all occur, and only a lost city has no winner", () => {
    const games = outcomes(builtIn("zombie", { players: 2, rivals: "random" }), 150);
    const seen = new Set(games.map(({ ending, winner }) => `${ending} ${winner !== null}`));
    expect([...seen].sort()).toEqual(["goal true", "zombie-boss true", "zombies-win false"]);
  });

  test.each(DECKS)(
    "against three random seats the computer wins far more than a quarter: %s",
    (deck) => {
      const wins = outcomes(builtIn(deck, { rivals: "random" }), 120).filter(
        ({ winner }) => winner === 0,
      );
      // A fair share is 30, with a standard deviation under 5.
      expect(wins.length).toBeGreaterThan(45);
    },
  );
});

describe("a designer's deck", () => {
  const { cards } = fixture("own-deck-1.yaml");
  const core = cards.filter(({ kind }) => kind !== "rule" && kind !== "action");
  const copies = fc.array(fc.constantFrom(...cards.filter((card) => !core.includes(card))), {
    minLength: 16,
    maxLength: 30,
  });

  test("of any mix of effects keeps every card in one place, and ends as it says it can", () => {
    const ends = fc.property(
      copies,
      fc.integer({ min: 2, max: 3 }),
      fc.boolean(),
      (more, players, isSensible) => {
        const renamed = more.map((card, index) => ({ ...card, name: `${card.name} ${index}` }));
        const { data } = schema.safeParse({ players, turnLimit: 8, cards: [...core, ...renamed] });
        fc.pre(data !== undefined);
        expect(rulebook.prepare(data).endings).toContain(
          inspect(data, isSensible ? "sensible" : "random", 0).ending,
        );
      },
    );
    fc.assert(ends, { seed: 6, numRuns: 40 });
  });

  test("that plays itself for ever is stopped long before its turn limit", () => {
    const draws = Array.from({ length: 7 }, (_, index) => ({
      name: `More ${index}`,
      kind: "action",
      effects: { everyoneDraws: 1, draw: 1 },
    }));
    const rule = { name: "All", kind: "rule", effects: { play: "all", handLimit: 0 } };
    const never = [
      { name: "Bone", kind: "keeper" },
      { name: "Never", kind: "goal", needs: { cards: ["Bone"], nobodyHas: ["Bone"] } },
    ];
    const scenario = schema.parse({
      players: 2,
      turnLimit: 1000,
      cards: [...draws, rule, ...never],
    });
    const [game] = outcomes(scenario, 1);
    expect([game?.ending, (game?.turns as number) < 1000]).toEqual(["turn-limit", true]);
  });
});
