import { fileURLToPath } from "node:url";
import { describe, expect, test } from "vitest";
import { parse } from "yaml";
import { findScenario } from "../../../src/api/find-scenario.js";
import rulebook from "../../../src/games/cards/rulebook.js";

const read = (scenario, set = []) => findScenario(rulebook, { scenario, set, warn: () => {} });
const fixture = (name) => fileURLToPath(new URL(`fixtures/${name}`, import.meta.url));
const card = async (text) =>
  (await read({ base: "zombie", cards: [parse(`{ name: New, ${text} }`)] })).cards[0];

describe("a deck in the words of other games is read", () => {
  test("a New Rule is a Rule", async () => {
    const { cards } = await read(fixture("cards-kind-new-rule.yaml"));
    expect(cards).toEqual([{ name: "Draw Six", kind: "rule", effects: { draw: 6 } }]);
  });

  test("a list of needs is the cards to have", async () => {
    const { cards } = await read(fixture("cards-needs-list.yaml"));
    expect(cards[2].needs).toEqual({ cards: ["Milk", "Cookies"] });
  });

  test("and a --set that would drop the list is refused", async () => {
    const set = ["cards.Milk & Cookies.needs.keepers=3"];
    await expect(read(fixture("cards-needs-list.yaml"), set)).rejects.toThrow(/would drop needs/);
  });

  test.each([
    ["type: Keepers, tag: food", { kind: "keeper", tags: ["food"] }],
    ["kind: Zombie", { kind: "creeper", zombies: 1 }],
    ["kind: Un-Goal, needs: [Bell]", { kind: "ungoal", needs: { cards: ["Bell"] } }],
    ["kind: Goal Card, requires: Bell", { kind: "goal", needs: { cards: ["Bell"] } }],
    ["kind: goal, needs: 'Bell, Cook'", { needs: { cards: ["Bell", "Cook"] } }],
    ["kind: goal, needs: { have: Bell }", { needs: { cards: ["Bell"] } }],
    ["kind: goal, needs: { cards in hand: 9 }", { needs: { hand: 9 } }],
    ["kind: goal, needs: [Bell, keepers: 3]", { needs: { cards: ["Bell"], keepers: 3 } }],
    ["kind: goal, needs: [Bell, no zombies]", { needs: { cards: ["Bell"], noZombies: true } }],
    ["kind: goal, needs: [Cook, Gravedigger]", { needs: { cards: ["Cook", "Gravedigger"] } }],
    ["kind: new_rule, effect: [draw: 2, play: all]", { effects: { draw: 2, play: "all" } }],
    ["kind: rule, effects: 'Draw 2, Hand limit 3'", { effects: { draw: 2, handLimit: 3 } }],
    ["kind: rule, effects: Play All", { effects: { play: "all" } }],
    ["kind: action, effects: take keeper", { effects: { takeKeeper: true } }],
    ["kind: action, effects: [takeKeeper, draw: 1]", { effects: { takeKeeper: true, draw: 1 } }],
    [
      "kind: keeper, effects: { onYourTurn: [killCreeper] }",
      { effects: { onYourTurn: { killCreeper: true } } },
    ],
  ])("%s", async (text, expected) => {
    expect(await card(text)).toMatchObject(expected);
  });
});

describe("a list is refused rather than misread", () => {
  test.each([
    ["kind: goal, needs: []", /needs at least one of/],
    ["kind: goal, needs: [Bel]", /did you mean Bell/],
    ["kind: goal, needs: [Bell, Bell]", /same card twice/],
    ["kind: goal, needs: [keepers: 0]", /keepers must be at least 1/],
    ["kind: goal, needs: { keepers: 0 }", /needs.keepers must be at least 1/],
    ["kind: goal", /needs is missing/],
    ["kind: rule, effects: [draw: 2, draw: 3]", /gives draw twice/],
    ["kind: action, effects: [draw: 1, takeKeeper]", /in the order takeKeeper, then draw/],
    ["kind: action, effects: [takeKeper]", /did you mean takeKeeper/],
    ["kind: action, effects: draw", /draw must be a number/],
    ["kind: rule, effects: draw 11", /draw must be at most 10/],
    ["kind: surprise", /cannot be "surprise"/],
  ])("%s", async (text, message) => {
    await expect(card(text)).rejects.toThrow(message);
  });
});
