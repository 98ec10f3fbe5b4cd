import { describe, expect, test } from "vitest";
import { type Layout, pebbles } from "../position.js";
import { sit } from "./sit.js";

const play = (card: string, layout: Layout = {}) => {
  const [own = [], ...others] = layout.hands ?? [];
  return sit({ ...layout, hands: [[card, ...own], ...others] }).pick(card);
};

describe("an Action", () => {
  test("is used once and discarded", () => {
    const game = play("Pay Day");
    expect([game.drawsOf(0), game.discards()]).toEqual([[1, 3], ["Pay Day"]]);
  });

  test("with nothing to act on is spent all the same", () => {
    const game = play("Cutpurse", { fronts: [["Ale"]] });
    expect([game.told("no-effect").length, game.discards(), game.active]).toEqual([
      1,
      ["Cutpurse"],
      1,
    ]);
  });

  test("with two effects stops when the first ends the game", () => {
    const game = play("Loophole", {
      rules: ["Householders Only"],
      goals: ["Noon"],
      fronts: [["Bell", "Clock Tower"]],
    });
    expect([game.verdict?.winner, game.drawsOf(0)]).toEqual([0, [1]]);
  });

  test("takes a rival's Keeper", () => {
    const game = play("Cutpurse", { fronts: [["Ale"], ["Bell"], ["Drum"]] });
    expect(game.offered).toEqual(["Sophia's Bell", "Marek's Drum"]);
    expect(game.pick("Marek's Drum").front(0)).toEqual(["Ale", "Drum"]);
  });

  test("discards anyone's Keeper", () => {
    const game = play("Out of the Window", { fronts: [["Ale"], ["Bell"]] }).pick("Ziska's Ale");
    expect(game.discards()).toEqual(["Ale", "Out of the Window"]);
  });

  test("swaps Keepers, and nobody wins in mid-swap", () => {
    const game = play("Horse Trading", { goals: ["Noon"], fronts: [["Bell"], ["Clock Tower"]] });
    expect([game.front(0), game.front(1), game.verdict]).toEqual([
      ["Clock Tower"],
      ["Bell"],
      undefined,
    ]);
  });

  test("sells a Keeper", () => {
    const game = play("Rag and Bone", { fronts: [["Ale"]] });
    expect([game.front(0), game.drawsOf(0)]).toEqual([[], [1, 4]]);
  });

  test("deals the Keepers out again, starting with the player", () => {
    const game = play("Spring Flood", { fronts: [[], [], pebbles(4)] });
    expect([0, 1, 2].map((seat) => game.front(seat).length)).toEqual([2, 1, 1]);
  });

  test("discards one Rule, or all", () => {
    const rules = ["Alms", "Window Tax"];
    expect(play("A Word with the Clerk", { rules }).pick("Alms").rules()).toEqual(["Window Tax"]);
    expect(play("Town Hall Fire", { rules }).rules()).toEqual([]);
  });

  test("takes a card from a rival who has one, and does not say which", () => {
    const game = play("Light Fingers", { hands: [[], [], ["Ale"]] });
    expect(game.hand(0)).toContain("Ale");
    expect(JSON.stringify(game.events)).not.toContain("Ale");
  });

  test("swaps hands", () => {
    const game = play("Wrong Coat", { hands: [[], [], ["Ale", "Bell"]] }).pick("Marek");
    expect([game.hand(0), game.hand(2)]).toEqual([["Ale", "Bell"], ["Pebble 31"]]);
  });

  test("passes every hand to the left", () => {
    const game = play("Round Dance", { hands: [[], ["Ale"], ["Bell"]] });
    expect([0, 1, 2].map(game.hand)).toEqual([["Bell"], ["Pebble 31", "Pebble 32"], ["Ale"]]);
  });

  test("has everyone draw", () => {
    expect(play("Soup for All").hand(2)).toEqual(["Pebble 34"]);
  });

  test("plays an Action or a Rule from the discards", () => {
    const game = play("Leftovers", { discards: ["Ale", "Noon", "Alms", "Pay Day"] });
    expect(game.offered).toEqual(["Alms", "Pay Day"]);
    expect(game.pick("Alms").rules()).toEqual(["Alms"]);
  });

  test("gives one more turn", () => {
    const game = play("The Clock Stops");
    expect([game.active, game.pick("Pebble 31").active]).toEqual([0, 1]);
  });

  test("gives no third turn running", () => {
    const game = play("The Clock Stops", { hands: [["Leftovers"]] }).pick("Leftovers");
    expect([game.told("card-played").length, game.active]).toEqual([3, 1]);
  });
});

describe("draw some and play some", () => {
  test("is one play in all, and discards the rest", () => {
    const game = play("Pick of the Market", { rules: ["Both Hands"] }).pick(
      "Pebble 32",
      "Pebble 34",
    );
    expect(game.discards()).toEqual(["Pebble 33", "Pick of the Market"]);
    expect([game.active, game.offered]).toEqual([0, ["Pebble 31"]]);
  });

  test("makes a side hand, which is no part of the hand", () => {
    const game = play("Pick of the Market", { goals: ["Bulging Sleeves"], hands: [pebbles(7)] });
    expect([game.verdict, game.offered]).toEqual([undefined, pebbles(3, 32)]);
  });

  test("one inside another keeps to its own cards", () => {
    const drawPile = ["Ale", "Tasting Spoon", "Bell", ...pebbles(9)];
    const game = play("Dish of the Day", { drawPile }).pick("Tasting Spoon");
    expect(game.offered).toEqual(pebbles(3));
    expect(game.pick("Pebble 2").front(0)).toEqual(["Pebble 2", "Bell"]);
  });

  test("stops at a win", () => {
    const layout = { drawPile: ["Ale", "Noon", "Dry Feet"], fronts: [["Bell", "Clock Tower"]] };
    const game = play("Dish of the Day", layout).pick("Noon");
    expect([game.verdict?.winner, game.goals()]).toEqual([0, ["Noon"]]);
  });
});

test("cards that would feed each other for ever stop at 100 plays in a turn", () => {
  const hands = [["Pay Day", "Coin in the Gutter"]];
  const game = sit({ rules: ["Clean Your Plate"], hands, drawPile: [] });
  for (let step = 0; step < 200 && game.active === 0; step++) game.pick(game.offered[0] as string);
  expect(game.told("card-played")).toHaveLength(100);
});
