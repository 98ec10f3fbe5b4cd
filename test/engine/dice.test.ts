import { describe, expect, it } from "vitest";
import { Dice } from "../../src/engine/dice/dice.js";
import { Refusal } from "../../src/engine/refusal.js";
import { LoadedDice } from "../support/battle.js";

describe("dice", () => {
  it.each([
    ["7", [], [], 7],
    ["d6", [4], [6], 4],
    ["2d8+3", [1, 8], [8, 8], 12],
    ["12d10", Array(12).fill(2), Array(12).fill(10), 24],
    ["1d6+1d4-1", [6, 4], [6, 4], 9],
    ["4d6kh3", [3, 1, 6, 2], [6, 6, 6, 6], 11],
    ["2d20kl1", [17, 4], [20, 20], 4],
    ["3d20kl2", [9, 17, 4], [20, 20, 20], 13],
    ["11d6kh10", [1, ...Array(10).fill(2)], Array(11).fill(6), 20],
    [" 2 D 8  + 13 ", [1, 1], [8, 8], 15],
    ["4D6KH3", [1, 1, 1, 1], [6, 6, 6, 6], 3],
    ["+1d6+-2", [5], [6], 3],
    ["1d6 - -2", [5], [6], 7],
    ["1d6 − 2", [5], [6], 3],
    ["-1d4+10", [3], [4], 7],
    ["d1", [1], [1], 1],
    ["2..5", [1], [4], 2],
    ["2 .. 5 + 1", [4], [4], 6],
    ["0..3", [1], [4], 0],
    ["7..7", [1], [1], 7],
    ["10-2..4", [3], [3], 6],
    ["4d6k3", [3, 1, 6, 2], [6, 6, 6, 6], 11],
    ["4d6dl1", [3, 1, 6, 2], [6, 6, 6, 6], 11],
    ["4d6dh1", [3, 1, 6, 2], [6, 6, 6, 6], 6],
    ["20-2d6kl1", [3, 5], [6, 6], 17],
    ["2W6", [3, 4], [6, 6], 7],
    ["d%", [73], [100], 73],
    ["1d6!", [5], [6], 5],
    ["20-1d4!", [4, 3], [4, 4], 13],
    ["4d6dl3", [3, 1, 6, 2], [6, 6, 6, 6], 6],
    ["2d%kl1", [73, 9], [100, 100], 9],
    ["10..12", [2], [3], 11],
    ["2d6!+1", [6, 6, 2, 3], [6, 6, 6, 6], 18],
    ["1d6!", Array(21).fill(6), Array(21).fill(6), 126],
  ])("%s with the faces %j", (notation, faces, sides, total) => {
    const random = new LoadedDice(...faces);
    expect(Dice.parse(notation).roll(random)).toBe(total);
    expect(random.asked).toEqual(sides);
  });

  it("count a total under 0 as 0", () => {
    expect(Dice.parse("1d4-3").roll(new LoadedDice(1))).toBe(0);
  });

  it("when doubled, roll each dice term twice and add the flat bonus once", () => {
    const rolls = new LoadedDice(2, 6, 1, 3);
    expect(Dice.parse("2d6kh1+5").doubled().roll(rolls)).toBe(6 + 3 + 5);
  });

  it("take a further bonus before a total under 0 counts as 0", () => {
    expect(Dice.parse("1d4-3").plus(4).roll(new LoadedDice(1))).toBe(2);
  });

  it("when doubled, roll a range twice", () => {
    expect(Dice.parse("3..8").doubled().roll(new LoadedDice(1, 6))).toBe(3 + 8);
  });

  it.each([
    ["2d6+3", 15],
    ["1d4-9", 0],
    ["10-2d4", 8],
    ["4d6kh3", 18],
    ["3..8", 8],
    ["9-3..8", 6],
    ["1d6!", 126],
    ["9-1d6!", 8],
    ["30-1d1!", 9],
  ])("%s roll at most %i", (notation, most) => {
    expect(Dice.parse(notation).highest()).toBe(most);
  });

  it.each([
    "",
    "--2",
    "2...5",
    "1d6!!",
    "4d6!kh3",
    "d",
    "2d",
    "sword",
    "2d6+",
    "x2d6",
    "2d6x",
    "1d6 2",
    "1  0",
    "2d6*2",
    "1.5",
    "d6d6",
    "1+++2",
  ])("refuse %j as no sum of dice", (notation) => {
    expect(() => Dice.parse(notation)).toThrow(Refusal);
    expect(() => Dice.parse(notation)).toThrow(`"${notation}" is not a sum of dice`);
  });

  it.each([
    ["d6", "0d6", '"0d6" needs at least one die'],
    ["2..5", "5..4", "must give its lower end first"],
    ["2-11..13", "-11..13", "is ambiguous"],
    ["2d6dl1", "2d6dl2", "must keep from 1 to 2"],
    ["20d100!", "21d6!", "limit for exploding dice of 20 dice of 100 sides"],
    ["1..10000", "0..10000", "limit of 10000 for dice times sides"],
    ["1000000001..1000000002", "1+1000000001..1000000002", "flat number"],
    ["1d1", "1d0", "at least one side"],
    ["2d6kh1", "2d6kh0", "must keep from 1 to 2"],
    ["2d6kh2", "2d6kh3", "must keep from 1 to 2"],
    ["200d6", "201d6", "limit of 200 dice"],
    ["100d6+100d4", "100d6+101d4", "limit of 200 dice"],
    ["200d20", "999999999d20", "limit of 200 dice"],
    ["100d100", "100d100+d1", "limit of 10000 for dice times sides"],
    ["20d6kh3", "21d6kh3", "limit for kh and kl of 20 dice of 100 sides"],
    ["2d100kl1", "d6+2d101kl1", "limit for kh and kl"],
    ["1000000000", "1000000001", "limit of 1000000000 for a flat number"],
    ["-1000000000", "-1000000001", "flat number"],
    ["1".padEnd(200), "1".padEnd(201), "at most 200 characters"],
  ])("accept %s but refuse %s", (allowed, refused, cause) => {
    expect(Dice.parse(allowed)).toBeInstanceOf(Dice);
    expect(() => Dice.parse(refused)).toThrow(cause);
  });
});
