import { describe, expect, test } from "vitest";
import { Seed } from "../../../src/engine/dice/seed.js";
import type { CardScenario } from "../../../src/games/cards/classic/format/scenario.js";
import type { CardChoice } from "../../../src/games/cards/classic/table/move.js";
import rulebook from "../../../src/games/cards/rulebook.js";
import { builtIn, eventsOf, fixture } from "./games.js";
import { sit } from "./zombie/sit.js";

const narratorOf = (scenario: CardScenario) =>
  rulebook.narrator(scenario, new Seed("words").words(0));

function linesOf(scenario: CardScenario, run: number) {
  const narrator = narratorOf(scenario);
  return eventsOf(rulebook, scenario, run).flatMap((event) => narrator.narrate(event as never));
}

describe("a transcript", () => {
  test.each([
    ["goal", builtIn("classic"), 0, /meets the Goal/],
    ["zombies-win", builtIn("zombie"), 145, /everyone loses/],
    ["zombie-boss", builtIn("zombie"), 201, /their Boss, and wins/],
    ["turn-limit", builtIn("classic", { turnLimit: 3 }), 0, /nobody has won/],
    ["own-deck-1", fixture("own-deck-1.yaml"), 0, /./],
  ])("never changes: %s", async (name, scenario, run, reason) => {
    const texts = linesOf(scenario, run).map(({ text }) => text);
    expect(texts.at(-2)).toMatch(reason);
    await expect(`${texts.join("\n")}\n`).toMatchFileSnapshot(`golden/${name}.txt`);
  });

  test("is four lines when only results are wanted", () => {
    const kept = linesOf(builtIn("zombie"), 0).filter(
      ({ kind }) => kind !== "story" && kind !== "detail",
    );
    expect(kept.map(({ kind }) => kind)).toEqual(["heading", "heading", "result", "result"]);
  });

  test("of a game left early says that nobody wins", () => {
    const { quit } = rulebook.prepare(builtIn("classic")) as { quit?: object };
    const lines = narratorOf(builtIn("classic")).narrate({ type: "game-over", ...quit } as never);
    expect(quit).toMatchObject({ ending: "quit", winner: null });
    expect(lines.map(({ text }) => text)).toEqual([
      "Game over",
      expect.stringMatching(/Nobody wins/),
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

  test("gives the rules in force, the Goal, the table and the seat's own hand", () => {
    const lines = narratorOf(builtIn("zombie")).brief!(sit(layout).choice as CardChoice);
    expect(lines.map(({ text }) => text)).toEqual([
      "Your table, Ziska",
      "Rules: you draw 1 and play 2; Keeper limit 4.",
      expect.stringMatching(/^Rule: Zombie Boss \(now Sophia\)\. Whoever/),
      "Goal: Food for Thought. You need Brains, Coffee and no zombies.",
      "Sophia holds 2 cards and has Zombie Quartet (4 zombies).",
      "Marek holds 0 cards.",
      "You have Cook (Friend).",
      "Your hand: Coffee and Bell.",
    ]);
  });

  test("gives only what has changed, until the next turn", () => {
    const [narrator, game] = [narratorOf(builtIn("zombie")), sit(layout)];
    const brief = () => narrator.brief!(game.choice as CardChoice).map(({ text }) => text);
    brief();
    game.pick("Coffee");
    expect(brief()).toEqual(["You have Cook (Friend) and Coffee.", "Your hand: Bell."]);
    narrator.narrate({ type: "turn-started", player: 0, turn: 5 });
    expect(brief()).toHaveLength(8);
  });
});
