import { describe, expect, test } from "vitest";
import { pebbles } from "../position.js";
import { sit } from "./sit.js";

describe("a turn", () => {
  test("is draw one, play one, and then passes to the left", () => {
    const game = sit({ hands: [["Ale", "Bell"]] }).pick("Ale");
    expect(game.hand(0)).toEqual(["Bell", "Pebble 31"]);
    expect(game.active).toBe(1);
  });

  test("cannot be passed: the only options are the cards in hand", () => {
    expect(sit({ hands: [["Ale"]] }).offered).toEqual(["Ale", "Pebble 31"]);
  });

  test("a Keeper stays in front of its owner", () => {
    const game = sit({ hands: [["Ale"]] }).pick("Ale", "Pebble 32", "Pebble 33");
    expect(game.front(0)).toEqual(["Ale"]);
    expect(game.told("card-played")[0]).toMatchObject({ player: 0, card: "Ale", kind: "keeper" });
  });

  test("with too few cards, a player plays what there is", () => {
    expect(sit({ rules: ["Lunch Rush"] }).pick("Pebble 31").active).toBe(1);
  });
});

describe("a Rule acts the moment that it is played", () => {
  test("a higher draw is made up at once", () => {
    expect(
      sit({ hands: [["Harvest Home"]] })
        .pick("Harvest Home")
        .drawsOf(0),
    ).toEqual([1, 3]);
  });

  test("a lower draw takes nothing back", () => {
    const game = sit({ rules: ["Harvest Home"], hands: [["Second Helping"]] }).pick(
      "Second Helping",
    );
    expect(game.hand(0)).toHaveLength(4);
  });

  test("a higher play lets the player go on, and the Rule was one of the plays", () => {
    const game = sit({ hands: [["Both Hands", "Ale"]] }).pick("Both Hands");
    expect(game.active).toBe(0);
    expect(game.pick("Ale").active).toBe(1);
  });

  test("a play at or under the number already played ends the turn", () => {
    const game = sit({ rules: ["Lunch Rush"], hands: [["Ale", "Bell", "Both Hands"]] });
    expect(game.pick("Ale", "Both Hands").active).toBe(1);
  });

  test("play all includes cards gained in mid-turn", () => {
    const game = sit({ rules: ["Clean Your Plate"], hands: [["Coin in the Gutter"]] });
    game.pick("Pebble 31", "Coin in the Gutter", "Pebble 32", "Pebble 33");
    expect([game.hand(0), game.active]).toEqual([[], 1]);
  });

  test("it replaces only the Rules on its own subjects", () => {
    const rules = ["Second Helping", "Both Hands", "Window Tax", "Alms"];
    const game = sit({ rules, hands: [["Feast Day"]] }).pick("Feast Day");
    expect(game.rules()).toEqual(["Window Tax", "Alms", "Feast Day"]);
    expect(game.discards()).toEqual(["Second Helping", "Both Hands"]);
  });

  test("bonuses add to the draw, and a Keeper's is for its owner alone", () => {
    const game = sit({ rules: ["Second Helping", "On the House"], fronts: [["Purse"]] });
    expect([game.drawsOf(0), game.pick("Pebble 31").drawsOf(1)]).toEqual([[4], [3]]);
  });

  test("Alms goes to the one poorest player, and to nobody in a tie", () => {
    expect(sit({ rules: ["Alms"], fronts: [[], ["Ale"], ["Bell"]] }).drawsOf(0)).toEqual([2]);
    expect(sit({ rules: ["Alms"], fronts: [[], ["Ale"], []] }).drawsOf(0)).toEqual([1]);
  });

  test("Guild Privilege gives the richest player a second play", () => {
    const game = sit({ rules: ["Guild Privilege"], hands: [["Ale", "Bell"]] }).pick("Ale");
    expect([game.active, game.pick("Bell").active]).toEqual([0, 1]);
  });
});

describe("limits", () => {
  test("bind the others at once, who pick their own discards while play waits", () => {
    const game = sit({ rules: ["Both Hands"], hands: [["Short Rations"], ["Ale", "Bell"]] });
    expect(game.pick("Short Rations").choice?.seat).toBe(1);
    expect(game.pick("Bell").hand(1)).toEqual(["Ale"]);
    expect(game.choice).toMatchObject({ seat: 0, topic: "play" });
  });

  test("bind the active player at the end of the turn, hand first and Keepers second", () => {
    const rules = ["Short Rations", "Attic Room"];
    const game = sit({ rules, hands: [["Ale", "Bell"]], fronts: [["Drum", "Mace"]] });
    game.pick("Ale", "Bell", "Drum");
    expect([game.hand(0), game.front(0), game.active]).toEqual([["Pebble 31"], ["Mace", "Ale"], 1]);
  });

  test("cost the active player nothing if they are gone by then", () => {
    const game = sit({ rules: ["Vow of Poverty"], hands: [["Town Hall Fire", "Ale"]] });
    expect(game.pick("Town Hall Fire").hand(0)).toEqual(["Ale", "Pebble 31"]);
  });

  test("a hand limit of 0 asks nothing", () => {
    const game = sit({ hands: [["Vow of Poverty"], ["Ale", "Bell"]] }).pick("Vow of Poverty");
    expect(game.discards()).toEqual(["Ale", "Bell", "Pebble 31"]);
  });
});

describe("empty piles", () => {
  test("the discards are reshuffled only when a card must come from an empty pile", () => {
    const game = sit({ drawPile: ["Ale"], discards: pebbles(3) });
    expect(game.told("reshuffled")).toEqual([]);
    expect(game.pick("Ale").told("reshuffled")).toEqual([{ type: "reshuffled", count: 3 }]);
  });

  test("with both empty a player draws what there is, and does not catch up later", () => {
    const rules = ["Full Basket", "Both Hands"];
    const game = sit({ rules, drawPile: ["Ale"], hands: [["Wrong Parcel"]] }).pick("Wrong Parcel");
    expect([game.drawsOf(0), game.discards()]).toEqual([[1], ["Wrong Parcel"]]);
  });
});

describe("a free move", () => {
  const layout = { rules: ["Pawnshop"], hands: [["Ale"]], fronts: [["Bell"]] };

  test("is offered before the draw, among the plays, and after the last play", () => {
    const game = sit(layout);
    expect(game.offered).toEqual(["Draw", "Use Pawnshop"]);
    expect(game.pick("Draw").offered).toEqual(["Ale", "Pebble 31", "Use Pawnshop"]);
    expect(game.pick("Ale").offered).toEqual(["End your turn", "Use Pawnshop"]);
  });

  test("costs no play and no draw, and comes once a turn", () => {
    const game = sit({ ...layout, fronts: [["Bell", "Drum"]] }).pick("Use Pawnshop", "Bell");
    expect(game.drawsOf(0)).toEqual([3, 1]);
    expect(game.offered).toEqual(["Ale", ...pebbles(4, 31)]);
  });

  test("is not offered when it could do nothing", () => {
    expect(sit({ rules: ["Pawnshop"] }).offered).toEqual(["Pebble 31"]);
  });
});
