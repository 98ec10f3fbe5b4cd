import { describe, expect, test } from "vitest";
import { Seed } from "../../../src/engine/dice/seed.js";
import { reasonFor } from "../../../src/games/cards/classic/play/judge.js";
import rulebook from "../../../src/games/cards/rulebook.js";
import { sit as sitClassic } from "./classic/sit.js";
import { builtIn, eventsOf, fixture } from "./games.js";
import { pebbles } from "./position.js";
import { MILLER, OVERRUN, sit, THOUGHT, TRIO } from "./zombie/sit.js";

const narratorOf = (scenario, isPlayed = false) =>
  rulebook.narrator(scenario, new Seed("words").words(0), isPlayed);
const texts = (lines) => lines.filter((line) => !line.onRequest).map(({ text }) => text);

function linesOf(scenario, run, isPlayed = false) {
  const narrator = narratorOf(scenario, isPlayed);
  return eventsOf(rulebook, scenario, run).flatMap((event) => narrator.narrate(event));
}

/** A narrator that has heard the deal, and then all that has happened in this position. */
function hearing(game, deck = "zombie", isPlayed = false) {
  const narrator = narratorOf(builtIn(deck, { players: 3 }), isPlayed);
  for (const player of [0, 1, 2])
    narrator.narrate({ type: "cards-drawn", player, count: 3, owed: 3 });
  const lines = game.events.flatMap((event) => narrator.narrate(event));
  return { narrator, lines, said: texts(lines) };
}

describe("a transcript", () => {
  test.each([
    ["goal", builtIn("classic"), 0, /meets the Goal/],
    ["zombies-win", builtIn("zombie"), 145, /everyone loses/],
    ["zombie-boss", builtIn("zombie"), 201, /their Boss, and wins/],
    ["turn-limit", builtIn("classic", { turnLimit: 3 }), 0, /nobody has won/],
    ["own-deck-1", fixture("own-deck-1.yaml"), 0, /./],
  ])("never changes: %s", async (name, scenario, run, reason) => {
    const said = texts(linesOf(scenario, run));
    expect(said[said.indexOf("Game over") + 1]).toMatch(reason);
    await expect(`${said.join("\n")}\n`).toMatchFileSnapshot(`golden/${name}.txt`);
  });

  test("keeps only its title and its ending when results alone are wanted", () => {
    const lines = linesOf(builtIn("zombie"), 0);
    const kept = texts(lines.filter(({ kind }) => kind !== "story" && kind !== "detail"));
    expect(kept.slice(0, 2)).toEqual(["The Dead Come to Breakfast", "Game over"]);
  });

  test("of a game left early says that nobody wins", () => {
    const { quit } = rulebook.prepare(builtIn("classic"));
    const lines = narratorOf(builtIn("classic"), true).narrate({ type: "game-over", ...quit });
    expect(texts(lines)).toEqual(["Game over", "You put the cards down and leave. Nobody wins."]);
  });

  test.each(["classic", "zombie"])("calls a person you, in whole sentences: %s", (deck) => {
    const said = [0, 1, 2, 3, 4, 5].flatMap((run) => texts(linesOf(builtIn(deck), run, true)));
    const faults =
      /Ziska(?! Rides)|\b[Yy]ou (is|has|plays|draws|gets|uses|loses|needs)\b|!\.| 0 cards/;
    expect(said.filter((text) => faults.test(text))).toEqual([]);
  });

  test("explains each kind of card once, just after the first of that kind", () => {
    const said = texts(linesOf(builtIn("zombie"), 201));
    for (const kind of ["Keeper", "Rule", "Action", "Creeper", "Ungoal"]) {
      const lessons = said.flatMap((text, at) => (text.match(`^An? ${kind} `) ? [at] : []));
      expect(lessons).toEqual([said.findIndex((text) => text.includes(`(${kind})`)) + 1]);
    }
  });

  test("gives each kind a colour of its own", () => {
    const lines = linesOf(builtIn("zombie"), 0).concat(linesOf(builtIn("zombie"), 201));
    const kindOf = (name) => builtIn("zombie").cards.find((card) => card.name === name)?.kind;
    const marks = lines
      .flatMap(({ highlights = [] }) => highlights)
      .filter(({ text }) => kindOf(text));
    const pairs = new Set(marks.map(({ text, colour }) => `${kindOf(text)} ${colour}`));
    expect([pairs.size, new Set(marks.map(({ colour }) => colour)).size]).toEqual([6, 6]);
  });

  test("sets each turn apart, and tells a routine draw with the play", () => {
    const { lines } = hearing(sit({ drawPile: ["Bell", "Coffee"] }).pick("Bell"));
    expect(lines.slice(0, 2)).toMatchObject([
      { text: "Turn 1: Ziska.", spaced: true },
      { text: "Ziska draws 1 and plays Bell (Keeper)." },
    ]);
  });

  test("tells in one line that everyone draws", () => {
    const { said } = hearing(sit({ hands: [["Open the Gates"]] }).pick("Open the Gates"));
    expect(said).toContain("Ziska, Sophia and Marek draw 2 cards each.");
  });

  test("says at each turn what the player lacks for the Goal", () => {
    const fronts = [["Brains", "Larry"]];
    expect(hearing(sit({ goals: ["Food for Thought"], fronts })).said[0]).toBe(
      "Turn 1: Ziska needs Coffee and 1 zombie fewer for Food for Thought, but cannot win because of Larry.",
    );
  });

  test("says so when a hand that is swapped is empty", () => {
    const game = sit({ hands: [["Wrong Sack"]] }).pick("Wrong Sack", "Sophia");
    expect(hearing(game).said).toContain("Sophia has no cards to give to Ziska.");
  });
});

describe("when nothing comes of a play, the reason is given", () => {
  test.each([
    ["Looting", "Nothing comes of it: no rival has a Keeper."],
    ["Barter", "Nothing comes of it: there is no Keeper to give in return."],
    ["The Clerk Has Fled", "Nothing comes of it: no Rule is in play."],
    ["Groping in the Dark", "Nothing comes of it: no rival holds a card."],
    ["Eaten by Zombies", "Nothing comes of it: nobody has a zombie."],
    ["Dig It Up", "Nothing comes of it: the discards hold no Action or Rule."],
    ["Last Rites", "Nothing comes of one part of it: no Creeper is in play."],
  ])("%s", (card, sentence) => {
    expect(hearing(sit({ hands: [[card]] }).pick(card)).said).toContain(sentence);
  });

  test("an extra turn in an extra turn", () => {
    const game = sit({ hands: [["They Walk Slowly", "Dig It Up"]] });
    expect(hearing(game.pick("They Walk Slowly", "Dig It Up")).said).toContain(
      "Nothing comes of it: an extra turn cannot earn another.",
    );
  });
});

describe("the ending says why", () => {
  const why = (game) => reasonFor(game.verdict, game.game.table);
  const allowedBy = (layout) => why(sit(layout)).allowedBy.map(({ card }) => card);
  const THINKER = { goals: ["Food for Thought"], fronts: [[...THOUGHT, TRIO]] };

  function ending(game) {
    const narrator = narratorOf(builtIn("zombie"));
    narrator.narrate({ type: "table-shown", goals: [], tables: [], rules: [], why: why(game) });
    return texts(narrator.narrate({ type: "game-over", ...game.verdict, turns: null })).slice(1);
  }

  test("the Goal, what met it, and the Rule that allowed it", () => {
    expect(ending(sit({ ...THINKER, rules: ["Both Hands", "Zombies Ain't So Bad"] }))).toEqual([
      "Ziska meets the Goal, Food for Thought, and wins.",
      "It asks for Brains, Coffee and no zombies.",
      "It is met by Brains, Coffee and 3 zombies that do not count.",
      expect.stringMatching(/^That is allowed by Zombies Ain't So Bad \(Rule\): "Zombies do not/),
    ]);
  });

  test("no Rule is credited that made no difference", () => {
    const layout = { ...THINKER, fronts: [THOUGHT], rules: ["Zombies Ain't So Bad"] };
    expect(allowedBy(layout)).toEqual([]);
  });

  test("of two cards that each allow it, one is named", () => {
    const fronts = [[...THOUGHT, MILLER, "Gravedigger"]];
    expect(allowedBy({ ...THINKER, fronts, rules: ["Zombies Ain't So Bad"] })).toHaveLength(1);
  });

  test("a card that lifts a Creeper's bar is named", () => {
    const fronts = [["Ferryman", "Rowing Boat", "Late Landlord", "Gravedigger"]];
    expect(allowedBy({ goals: ["Last Ferry"], fronts })).toEqual(["Gravedigger"]);
  });

  test("the Boss wins by the Rule that names one", () => {
    const layout = { goals: ["Zombie Victory"], fronts: OVERRUN, rules: ["Zombie Boss"] };
    expect(allowedBy(layout)).toEqual(["Zombie Boss"]);
  });

  test("a tag is met by the cards that have it", () => {
    const game = sitClassic({ goals: ["Menagerie"], fronts: [["Goose", "Ale", "Stray Dog"]] });
    expect(why(game).metBy).toEqual(["Goose", "Stray Dog"]);
  });

  test("and why a rival who meets it too does not win", () => {
    const fronts = [pebbles(6), pebbles(5, 7), [...pebbles(7, 12), "Larry"]];
    expect(ending(sit({ goals: ["Sole Heir"], fronts })).slice(-2)).toEqual([
      "Sophia meets it too, but with a lower count.",
      "Marek meets it too, but cannot win because of Larry.",
    ]);
  });
});

describe("a briefing", () => {
  const layout = {
    rules: ["Both Hands", "Window Tax", "Zombie Boss"],
    goals: ["Food for Thought"],
    hands: [["Coffee"], ["Barter", "Lantern"]],
    fronts: [["Cook"], ["Zombie Quartet"]],
    drawPile: ["Bell", "Donuts"],
  };
  const GOAL = "Goal: Food for Thought, which asks for Brains, Coffee and no zombies.";
  const briefing = (narrator, game) => texts(narrator.brief(game.asked));

  test("gives the new cards, the rules, the table, and last the Goal and how near each seat is", () => {
    const game = sit(layout);
    expect(briefing(hearing(game, "zombie", true).narrator, game)).toEqual([
      "You drew Bell.",
      expect.stringMatching(/^A Keeper /),
      "Your table",
      "Rules: you draw 1 and play 2; Keeper limit 4.",
      expect.stringMatching(/^Rule: Zombie Boss \(now Sophia\)\. Whoever/),
      "Sophia holds 2 cards and has Zombie Quartet (4 zombies).",
      "Marek holds no cards.",
      "You have Cook (Friend).",
      GOAL,
      "You and Marek need Brains and Coffee. Sophia needs Brains, Coffee and 4 zombies fewer.",
    ]);
  });

  test("later in the turn gives only what has changed, and the Goal", () => {
    const game = sit(layout);
    const { narrator } = hearing(game, "zombie", true);
    briefing(narrator, game);
    expect(briefing(narrator, game.pick("Coffee"))).toEqual([
      "You have Cook (Friend) and Coffee.",
      GOAL,
      expect.stringMatching(/^You need Brains\. Marek needs Brains and Coffee\./),
    ]);
  });

  test("sums up the rivals' plays once, with what they did to the person's table", () => {
    const game = sit({ hands: [["Coffee"], ["Looting"], ["Bell"]] });
    const { narrator } = hearing(game.pick("Coffee", "Looting", "Bell"), "zombie", true);
    expect(briefing(narrator, game).at(-2)).toBe(
      "Meanwhile: Sophia played Looting; Marek played Bell. Coffee goes from you to Sophia, because of Looting.",
    );
    expect(briefing(narrator, game).join()).not.toContain("Meanwhile");
  });

  test("names the card that a rival took", () => {
    const game = sit({ players: 2, hands: [["Coffee"], ["Groping in the Dark"]] });
    game.pick("Pebble 31", "Groping in the Dark");
    expect(briefing(narratorOf(builtIn("zombie"), true), game).slice(0, 2)).toEqual([
      "You lost Coffee to Sophia.",
      "You drew Pebble 33.",
    ]);
  });

  test("says how near the Ungoal is", () => {
    const game = sit({ goals: ["Zombie Victory"], fronts: [[MILLER], [TRIO]] });
    expect(briefing(narratorOf(builtIn("zombie"), true), game).slice(-2)).toEqual([
      expect.stringMatching(/^Ungoal: Zombie Victory/),
      "It still needs 3 more zombie Creepers in play and a zombie in front of 1 more player.",
    ]);
  });
});

describe("a menu marks", () => {
  const shown = (game) => narratorOf(builtIn("zombie"), true).present(game.asked).options;
  const markOn = (card, layout) =>
    shown(sit({ ...layout, hands: [[card]] })).find(({ label }) => label === card).mark;
  const FERRY_GOAL = { goals: ["Last Ferry"] };

  test.each([
    ["wins the game", "Ferryman", { ...FERRY_GOAL, fronts: [["Rowing Boat"]] }],
    [
      "can win the game",
      "Looting",
      { ...FERRY_GOAL, fronts: [["Ferryman"], ["Rowing Boat", "Bell"]] },
    ],
    ["ends the game: Sophia wins", "Last Ferry", { fronts: [[], ["Ferryman", "Rowing Boat"]] }],
    ["ends the game: everyone loses", "Zombie Victory", { fronts: OVERRUN }],
    ["does nothing", "Looting", {}],
  ])("%s", (mark, card, layout) => {
    expect(markOn(card, layout)).toBe(mark);
  });

  test("no win that Larry would spoil by moving", () => {
    expect(
      markOn("Last Ferry", { fronts: [["Ferryman", "Rowing Boat"], [], ["Larry"]] }),
    ).toBeUndefined();
  });

  test("nothing on a card of which one part works", () => {
    expect(markOn("Last Rites", {})).toBeUndefined();
  });

  test("the person's own card as theirs, and keeps its label for scripts", () => {
    const game = sit({ hands: [["Dropped in the Rush"]], fronts: [["Bell"], ["Cook"]] });
    expect(shown(game.pick("Dropped in the Rush")).map((it) => [it.label, it.shownAs])).toEqual([
      ["Ziska's Bell", "Your Bell"],
      ["Sophia's Cook", undefined],
    ]);
  });
});

test("the cursor starts on a rival's Keeper when one is to be discarded", () => {
  const game = sit({ hands: [["Dropped in the Rush"]], fronts: [["Bell"], ["Cook"]] });
  const menu = narratorOf(builtIn("zombie"), true).present(game.pick("Dropped in the Rush").asked);
  expect(menu.suggestion).toBe("card:Cook");
});

describe("a card that moves", () => {
  const RUSH = "Dropped in the Rush";

  test.each([
    [[RUSH, "Ziska's Bell"], `Ziska discards Bell, because of ${RUSH}.`],
    [[RUSH, "Sophia's Cook"], `Sophia loses Cook, because of ${RUSH}.`],
    [["Donuts"], "Ziska loses Donuts, because of Late Baker."],
    [["Last Ferry"], "Larry goes from Sophia to Marek, because of the change of Goal."],
  ])("after %j says what moved it", (picks, line) => {
    const fronts = [
      ["Bell", "Late Baker"],
      ["Cook", "Larry"],
    ];
    expect(hearing(sit({ hands: [[picks[0]]], fronts }).pick(...picks)).said).toContain(line);
  });

  test.each(["classic", "zombie"])("always has a cause in the %s deck", (deck) => {
    const events = [0, 1, 2, 3].flatMap((run) => eventsOf(rulebook, builtIn(deck), run));
    const moves = events.filter(({ type }) => type === "cards-moved");
    expect(new Set(moves.map(({ cause }) => typeof cause))).toEqual(new Set(["string"]));
  });
});

test("a menu carries the Goal, to repeat under a long list", () => {
  const { asked } = sit({ goals: ["Last Ferry"] });
  expect(narratorOf(builtIn("zombie"), true).present(asked).reminder).toBe(
    "Goal: Last Ferry, which asks for Ferryman and Rowing Boat.",
  );
});

test("the lab can name the winner", () => {
  const setup = rulebook.prepare(builtIn("classic"));
  expect([setup.nameOf("winner", "1"), setup.nameOf("turns", "1")]).toEqual(["Sophia", undefined]);
});
