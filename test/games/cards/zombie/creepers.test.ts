import { describe, expect, test } from "vitest";
import { playOut } from "../../../../src/games/cards/classic/play/match.js";
import { pebbles } from "../position.js";
import { ABBESS, FERRY, MILLER, sit, THOUGHT, TRIO } from "./sit.js";

describe("a Creeper", () => {
  test("goes on the table as soon as it is drawn, and the player draws again", () => {
    const game = sit({ drawPile: [MILLER, ABBESS, "Bell", "Lantern"] });
    expect([game.front(0), game.hand(0)]).toEqual([[MILLER, ABBESS], ["Bell"]]);
    expect(game.told("creeper-placed")[0]).toMatchObject({ player: 0, card: MILLER });
  });

  test("is no play", () => {
    const game = sit({ drawPile: [MILLER, "Bell"] });
    expect([game.told("card-played"), game.active, game.offered]).toEqual([[], 0, ["Bell"]]);
  });

  test("is laid down and drawn over in the opening deal", () => {
    const game = sit({ players: 2, drawPile: ["Bell", ...pebbles(4), MILLER, ...pebbles(9, 5)] });
    playOut(game.game, 1).next();
    expect([game.front(1), game.hand(1)]).toEqual([
      [MILLER],
      expect.arrayContaining(pebbles(3, 4)),
    ]);
  });

  test("is laid down and drawn over in an Action's draw", () => {
    const drawPile = ["Who Is Knocking", MILLER, "Bell", "Lantern"];
    const game = sit({ drawPile }).pick("Who Is Knocking");
    expect([game.front(0), game.offered]).toEqual([[MILLER], ["Bell", "Lantern"]]);
  });

  test("brings no draw when it is gained in any other way", () => {
    const game = sit({ hands: [["After You"]], fronts: [[MILLER]] }).pick("After You", "Marek");
    expect([game.front(2), game.drawsOf(2)]).toEqual([[MILLER], []]);
  });

  test("is outside the Keeper limit, and cannot be taken as a Keeper", () => {
    const fronts = [[], ["Bell", "Lantern", MILLER]];
    const game = sit({ rules: ["Attic Room"], hands: [["Looting"]], fronts }).pick("Looting");
    expect(game.offered).toEqual(["Sophia's Bell", "Sophia's Lantern"]);
  });

  test("of the ordinary sort does not bar a Goal that is silent on zombies", () => {
    expect(sit({ goals: ["Last Ferry"], fronts: [[...FERRY, TRIO]] }).verdict?.winner).toBe(0);
  });

  test("can bar a win, unless a card allows zombies", () => {
    const barred = { goals: ["Last Ferry"], fronts: [[...FERRY, "Late Landlord"]] };
    expect(sit(barred).verdict).toBeUndefined();
    expect(sit({ ...barred, rules: ["Zombies Ain't So Bad"] }).verdict?.winner).toBe(0);
  });

  test("can pass, when killed, to the player on its owner's right", () => {
    const game = sit({ fronts: [["Mace"], [], ["Late Pedlar"]] }).pick("Use Mace");
    expect([game.front(1), game.discards()]).toEqual([["Late Pedlar"], []]);
  });

  test("that shows no zombie is no zombie", () => {
    const extra = [{ name: "Fog", kind: "creeper", zombies: 0 }];
    const game = sit({
      extra,
      goals: ["Food for Thought"],
      fronts: [[...THOUGHT, "Fog", "Zombie Repellent"]],
    });
    expect([game.verdict?.winner, game.front(0).includes("Fog")]).toEqual([0, true]);
  });
});

describe("a Keeper's power", () => {
  test("can let its owner, and nobody else, win with zombies", () => {
    const goals = ["Food for Thought"];
    expect(sit({ goals, fronts: [[...THOUGHT, MILLER, "Gravedigger"]] }).verdict?.winner).toBe(0);
    expect(sit({ goals, fronts: [[...THOUGHT, MILLER], ["Gravedigger"]] }).verdict).toBeUndefined();
  });

  test("can kill any one Creeper, once a turn and at no cost", () => {
    const game = sit({ fronts: [["Mace", MILLER], [TRIO]] }).pick("Use Mace");
    expect(game.offered).toEqual([`Ziska's ${MILLER}`, `Sophia's ${TRIO}`]);
    game.pick(`Sophia's ${TRIO}`);
    expect([game.discards(), game.active, game.offered]).toEqual([[TRIO], 0, ["Pebble 31"]]);
  });

  test("is its owner's, on its owner's turn", () => {
    expect(sit({ fronts: [[MILLER], ["Mace"]] }).offered).toEqual(["Pebble 31"]);
  });
});

describe("empty piles", () => {
  test("with only Creepers left, they are placed and the drawing stops", () => {
    const game = sit({ hands: [["Bell"]], drawPile: [MILLER], discards: [ABBESS] });
    expect([game.front(0), game.hand(0), game.drawsOf(0)]).toEqual([
      [MILLER, ABBESS],
      ["Bell"],
      [0],
    ]);
  });

  test("Return of the Dead with no dead does nothing", () => {
    const game = sit({ hands: [["Return of the Dead"]], discards: ["Bell"] }).pick(
      "Return of the Dead",
    );
    expect([game.told("no-effect").length, game.discards()]).toEqual([
      1,
      ["Bell", "Return of the Dead"],
    ]);
  });

  test("the Quartet can be the whole of the draw pile", () => {
    const game = sit({ hands: [["Bell"]], drawPile: [], fronts: [["Mace"], ["Zombie Quartet"]] });
    expect(game.pick("Use Mace").front(0)).toEqual(["Mace", "Zombie Quartet"]);
  });
});
