import { describe, expect, test } from "vitest";
import { CLASSIC } from "../../../src/games/cards/classic/classic.js";
import { CardRulebook } from "../../../src/games/cards/classic/edition.js";
import rulebook from "../../../src/games/cards/rulebook.js";
import { ZOMBIE_CATALOGUE } from "../../../src/games/cards/zombie/scenario/catalogue.js";
import { builtIn, eventsOf, fixture, outcomes, schema } from "./games.js";

const format = await rulebook.format();
const problems = (scenario: object): string[] =>
  schema
    .safeParse(scenario)
    .error?.issues.map(({ path, message }) => `${path.join(".")}: ${message}`) ?? [];
const adding = (...cards: object[]) => problems({ base: "zombie", cards }).join("\n");
const endings = (scenario: object) => rulebook.prepare(schema.parse(scenario)).endings;

describe.each(["classic", "zombie"])("the %s scenario", (name) => {
  test("has 100 cards, and passes the checks unchanged", () => {
    expect(builtIn(name).cards).toHaveLength(100);
    expect(schema.parse(builtIn(name))).toEqual(builtIn(name));
  });

  test("is the same game when a file names it as its base", () => {
    expect(outcomes(schema.parse({ base: name }), 3)).toEqual(outcomes(builtIn(name), 3));
  });

  test("deals three cards each", () => {
    const deal = eventsOf(rulebook, builtIn(name), 0).filter(({ type }) => type === "cards-drawn");
    expect(deal.slice(0, 4)).toMatchObject([0, 1, 2, 3].map((player) => ({ player, count: 3 })));
  });
});

describe("a scenario declares just the endings that it can have", () => {
  test.each([
    [{ base: "classic" }, ["goal", "turn-limit"]],
    [{ base: "zombie" }, ["goal", "zombies-win", "zombie-boss", "turn-limit"]],
    [{ base: "zombie", without: ["Zombie Boss"] }, ["goal", "zombies-win", "turn-limit"]],
    [{ base: "zombie", without: ["zombie victory"] }, ["goal", "turn-limit"]],
  ])("%j", (scenario, expected) => {
    expect(endings(scenario)).toEqual(expected);
  });

  test("and the turn limit ends it with no winner", () => {
    expect(outcomes(builtIn("classic", { turnLimit: 1 }), 1)).toEqual([
      { ending: "turn-limit", winner: null, goal: null, turns: 1 },
    ]);
  });
});

describe("a designer", () => {
  test("can try one new card on a built-in deck", () => {
    const cards = [{ name: "Anything Will Do", kind: "goal", needs: { keepers: 1 } }];
    const games = outcomes(schema.parse({ base: "classic", cards }), 20);
    expect(games.map(({ goal }) => goal)).toContain("Anything Will Do");
  });

  test("can rewrite a card of the base by taking it out and listing it again", () => {
    const cards = [{ name: "Larry", kind: "creeper", zombies: 2 }];
    expect(problems({ base: "zombie", without: ["Larry"], cards })).toEqual([]);
  });

  test("can use every word of the catalogue, as the fixture does", () => {
    const written = JSON.stringify(fixture("own-deck-1.yaml"));
    const words = Object.values(ZOMBIE_CATALOGUE).flatMap((makers) => Object.keys(makers));
    expect(words.filter((word) => !written.includes(`"${word}"`))).toEqual([]);
  });
});

describe("a senseless deck is refused", () => {
  const goal = (needs: object) => ({ name: "New", kind: "goal", needs });
  const card = (kind: string, effects: object) => ({ name: "New", kind, effects });

  test.each([
    [
      "a Goal that names a card the deck lacks",
      goal({ cards: ["Cofee"] }),
      /"Cofee".*did you mean Coffee/,
    ],
    [
      "a Goal that names a card nobody can own",
      goal({ cards: ["Barter"] }),
      /"Barter", but no card/,
    ],
    ["a Goal that names one card twice", goal({ cards: ["Bell", "bell"] }), /same card twice/],
    ["a Goal that wants too many Keepers", goal({ keepers: 20 }), /deck has 19/],
    [
      "a Goal that wants too many of a tag",
      goal({ some: { count: 4, of: ["food"] } }),
      /deck has 3/,
    ],
    ["a Goal that wants too many zombies", goal({ zombies: 99 }), /deck has 25/],
    ["a Goal that wants nothing", goal({}), /needs at least one of/],
    ["a name used twice", { name: "larry", kind: "keeper" }, /in the deck twice/],
    ["a second Repellent", card("keeper", { repelsZombies: true }), /could loop/],
    ["a zombie that repels itself", card("creeper", { repelsZombies: true }), /repelsZombies/],
    ["a second Boss", card("rule", { boss: true }), /room for one/],
    ["a card that eats itself", card("keeper", { eats: "new" }), /eat itself/],
    ["bait that the deck lacks", card("rule", { onYourTurn: { lureZombie: ["Cake"] } }), /"Cake"/],
    [
      "playing more than is drawn",
      card("action", { drawAndPlay: { draw: 1, play: 2 } }),
      /more cards/,
    ],
    [
      "a bar that nothing could lift",
      { ...card("creeper", { barsWin: "unless-allowed" }), zombies: 0 },
      /no zombie/,
    ],
    ["a Rule that nobody could meet", card("rule", { keepersToWin: 30 }), /deck has 19/],
  ])("%s", (_, added, message) => {
    expect(adding(added)).toMatch(message);
    expect(adding(added)).toMatch(/^cards\.0/);
  });

  test("too few cards for the seats", () => {
    const cards = [goal({ hand: 1 }), { name: "Ghoul", kind: "creeper" }];
    expect(problems({ players: 2, cards })).toEqual([
      expect.stringMatching(/has 1 card .* 2 players need 8/),
    ]);
  });

  test("too few zombies to go round", () => {
    const scenario = { ...fixture("own-deck-1.yaml"), players: 4 };
    expect(problems(scenario)).toEqual([expect.stringMatching(/only 3 for 4 players/)]);
  });

  test("too many cards, the base's included", () => {
    const cards = Array.from({ length: 151 }, (_, index) => ({
      name: `Stone ${index}`,
      kind: "keeper",
    }));
    expect(adding(...cards)).toMatch(/limit of 250/);
  });

  test("no Goal", () => {
    const cards = builtIn("classic").cards.filter(({ kind }) => kind !== "goal");
    expect(problems({ cards })).toEqual([expect.stringMatching(/no Goal/)]);
  });

  test("taking out a card that is not there, or one that a Goal needs", () => {
    expect(problems({ base: "zombie", without: ["Lary", "Cook"] })).toEqual([
      expect.stringMatching(/^without\.0: .*did you mean Larry/),
      expect.stringMatching(/^without: "Kitchen Militia" names "Cook"/),
    ]);
  });

  test.each([1, 7])("%i players", (players) => {
    expect(problems({ base: "classic", players })).toEqual([expect.stringMatching(/^players/)]);
  });
});

describe("the classic game stands alone", () => {
  const classic = new CardRulebook(CLASSIC);

  test("it plays the same with the variant and without it", () => {
    for (const run of [0, 1, 2])
      expect(eventsOf(classic as never, builtIn("classic"), run)).toEqual(
        eventsOf(rulebook, builtIn("classic"), run),
      );
  });

  test("its own format takes its deck and knows none of the variant's words", async () => {
    const { schema: own } = await classic.format!();
    expect([
      own.safeParse(builtIn("classic")).success,
      own.safeParse(builtIn("zombie")).success,
    ]).toEqual([true, false]);
  });
});

describe("a Goal that nobody can meet", () => {
  const NO_EXCUSE = ["Zombies Ain't So Bad", "Gravedigger", "Second Burial"];
  const faults = (needs: object, without: string[] = [], kind = "goal") =>
    format
      .objections(schema.parse({ base: "zombie", without, cards: [{ name: "New", kind, needs }] }))
      .map(({ path, message }) => `${path.join(".")}: ${message}`)
      .join();

  test.each([
    [{ cards: ["Brains"], nobodyHas: ["food"] }, /needs Brains, but it also says "no food/],
    [{ some: { count: 3, of: ["food"] }, nobodyHas: ["Brains"] }, /needs at least 3 food/],
    [{ keepers: 19, nobodyHas: ["Bell"] }, /needs at least 19 Keepers/],
    [{ cards: ["Late Baker", "Donuts"] }, /but Late Baker says "If you also have Donuts/],
    [{ cards: ["Zombie Repellent"], zombies: 1 }, /but Zombie Repellent says/],
    [{ cards: ["Zombie Repellent"], everyoneHasZombie: true }, /but Zombie Repellent says/],
    [{ cards: ["Larry"] }, /but Larry says "You cannot win/],
    [{ zombies: 25 }, /but Larry says/],
  ])("is refused: %j", (needs, cause) => {
    expect(faults(needs)).toMatch(/^cards\.0: it can never be met/);
    expect(faults(needs)).toMatch(cause);
  });

  test.each([{ zombies: 2, noZombies: true }, { cards: ["Late Landlord"] }])(
    "is refused only if no card allows zombies: %j",
    (needs) => {
      expect([faults(needs), faults(needs, NO_EXCUSE)]).toEqual([
        "",
        expect.stringMatching(/never/),
      ]);
    },
  );

  test("is not one that another card, or another player, can meet", () => {
    expect(faults({ cards: ["food"], nobodyHas: ["Brains"] })).toBe("");
    expect(faults({ cards: ["Zombie Repellent"], zombieCardsInPlay: 5 })).toBe("");
    expect(faults({ cards: ["Larry"] }, [], "ungoal")).toBe("");
  });
});
