import { describe, expect, test } from "vitest";
import { pebbles } from "../position.js";
import { sit } from "./sit.js";

const NOON = ["Bell", "Clock Tower"];
const DRY_FEET = ["Bridge", "River"];

describe("a Goal", () => {
  test("replaces the last one", () => {
    const game = sit({ goals: ["Noon"], hands: [["Dry Feet"]] }).pick("Dry Feet");
    expect([game.goals(), game.discards()]).toEqual([["Dry Feet"], ["Noon"]]);
  });

  test("is won at once, with plays still to make", () => {
    const game = sit({
      goals: ["Noon"],
      rules: ["Lunch Rush"],
      hands: [["Bell"]],
      fronts: [["Clock Tower"]],
    });
    expect(game.pick("Bell").verdict).toEqual({ ending: "goal", winner: 0, goal: "Noon" });
    expect(game.choice).toBeUndefined();
  });

  test("is won on anyone's turn", () => {
    expect(sit({ hands: [["Noon"]], fronts: [[], [], NOON] }).pick("Noon").verdict?.winner).toBe(2);
  });

  test("is not met by cards in hand", () => {
    expect(sit({ goals: ["Noon"], hands: [NOON] }).pick("Bell").verdict).toBeUndefined();
  });

  test("can ask for cards by tag", () => {
    const game = sit({
      goals: ["Full Larder"],
      hands: [["Carp"]],
      fronts: [["Honey", "Plums", "Ale"]],
    });
    expect([game.verdict, game.pick("Carp").verdict?.winner]).toEqual([undefined, 0]);
  });

  test("can ask that nobody has a card", () => {
    const fronts = [["Crown"], ["Mace"]];
    const game = sit({ goals: ["A Peaceful Reign"], hands: [["Out of the Window"]], fronts });
    expect(game.pick("Out of the Window", "Sophia's Mace").verdict?.winner).toBe(0);
  });

  test("that counts goes to the higher count", () => {
    const game = sit({ hands: [["Person of Property"]], fronts: [pebbles(5), pebbles(6, 11)] });
    expect(game.pick("Person of Property").verdict?.winner).toBe(1);
  });

  test("is looked for once a played card has left the hand, before its effect", () => {
    const hands = [["Bulging Sleeves", "Pay Day", ...pebbles(8)], pebbles(10, 11)];
    const game = sit({ rules: ["Both Hands"], hands });
    expect(game.pick("Bulging Sleeves").verdict).toBeUndefined();
    expect(game.pick("Pay Day").verdict?.winner).toBe(1);
    expect(game.drawsOf(0)).toEqual([1]);
  });

  test("is won before a Keeper limit can take the Keeper away", () => {
    const dog = { fronts: [["Stray Dog"], ["Ale", "River"]], rules: ["Attic Room"] };
    expect(sit({ ...dog, hands: [["Wet Dog"]] }).pick("Wet Dog").verdict?.winner).toBe(1);
  });

  test("is not won by a player whom a Rule bars, until the bar is lifted", () => {
    const game = sit({
      goals: ["Noon"],
      rules: ["Householders Only"],
      hands: [["Ale"]],
      fronts: [NOON],
    });
    expect([game.verdict, game.pick("Ale").verdict?.winner]).toEqual([undefined, 0]);
  });
});

describe("two players who meet the Goal at once", () => {
  const tie = { goals: ["Person of Property"], fronts: [pebbles(5), pebbles(5, 11)] };

  test("play on, and the tie is told once", () => {
    const game = sit({ ...tie, hands: [["Alms"]] }).pick("Alms");
    expect([game.verdict, game.active, game.told("tied").length]).toEqual([undefined, 1, 1]);
  });

  test("until exactly one of them does", () => {
    expect(sit({ ...tie, hands: [["Ale"]] }).pick("Ale").verdict?.winner).toBe(0);
  });

  test("or a third player does", () => {
    const game = sit({ ...tie, fronts: [...tie.fronts, NOON], hands: [["Noon"]] });
    expect(game.pick("Noon").verdict?.winner).toBe(2);
  });
});

describe("two Goals at once", () => {
  const two = { rules: ["Two Masters"], goals: ["Noon", "Dry Feet"] };

  test("the second joins the first, and either wins", () => {
    const game = sit({ ...two, goals: ["Noon"], hands: [["Dry Feet"]], fronts: [[], DRY_FEET] });
    expect(game.pick("Dry Feet").goals()).toEqual(["Noon", "Dry Feet"]);
    expect(game.verdict?.winner).toBe(1);
  });

  test("whoever adds a third picks the one to discard", () => {
    const game = sit({ ...two, hands: [["Wet Dog"]] }).pick("Wet Dog");
    expect(game.offered).toEqual(["Noon", "Dry Feet"]);
    expect(game.pick("Dry Feet").goals()).toEqual(["Noon", "Wet Dog"]);
  });

  test("one player who meets both simply wins", () => {
    expect(sit({ ...two, fronts: [[...NOON, ...DRY_FEET]] }).verdict?.winner).toBe(0);
  });

  test("a player for each is a tie, which the end of the Rule settles", () => {
    const game = sit({ ...two, hands: [["Town Hall Fire"]], fronts: [NOON, DRY_FEET] });
    expect(game.verdict).toBeUndefined();
    expect(game.pick("Town Hall Fire", "Noon").verdict?.winner).toBe(1);
  });
});

describe("a Keeper's effect", () => {
  test("the cat eats its owner's Carp before that can win", () => {
    const game = sit({
      goals: ["Fish on Friday"],
      hands: [["Carp"]],
      fronts: [["Bell", "Kitchen Cat"]],
    });
    expect([game.pick("Carp").verdict, game.discards()]).toEqual([undefined, ["Carp"]]);
  });

  test("the dog moves left when the Goal changes, from one to none too", () => {
    const game = sit({
      goals: ["Noon"],
      hands: [["Change of Heart"]],
      fronts: [[], [], ["Stray Dog"]],
    });
    expect(game.pick("Change of Heart").front(0)).toEqual(["Stray Dog"]);
  });
});
