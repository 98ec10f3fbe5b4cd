import { describe, expect, it } from "vitest";
import { bookRating } from "../../../../src/games/battle/difficulty/book.js";
import { hardshipIn } from "../../../../src/games/battle/difficulty/hardship.js";

const heroes = (count, level) => ({ fighter: { level }, count });
const foes = (count, cr) => ({ fighter: { cr }, count });

describe("the book's label", () => {
  // Four heroes of level 1 have the thresholds 100, 200, 300 and 400. A rating of 1/4 is 50 points.
  it.each([
    [1, 50, "trivial"],
    [2, 150, "easy"],
    [3, 300, "hard"],
    [4, 400, "deadly"],
    [6, 600, "deadly"],
    [7, 875, "deadly"],
    [10, 1250, "deadly"],
    [11, 1650, "deadly"],
    [14, 2100, "deadly"],
    [15, 3000, "deadly"],
  ])("multiplies the points of %i foes, to %i: %s", (count, adjusted, label) => {
    const rating = bookRating([heroes(4, 1)], [foes(count, "1/4")]);
    expect(rating).toEqual({ xp: 50 * count, adjusted, label });
  });

  it.each([
    [2, 1, 675],
    [3, 1, 450],
    [5, 1, 450],
    [6, 1, 225],
    [1, 15, 33_750],
  ])("for %i heroes against %i of rating 2 counts %i", (party, count, adjusted) => {
    expect(bookRating([heroes(party, 3)], [foes(count, 2)]).adjusted).toBe(adjusted);
  });

  it("adds up the thresholds of heroes of different levels", () => {
    // Hard from 3 x 225 + 150 = 825, and deadly from 1,400.
    const rating = bookRating([heroes(3, 3), heroes(1, 2)], [foes(1, 1), foes(3, 0.5)]);
    expect(rating).toEqual({ xp: 500, adjusted: 1000, label: "hard" });
  });

  it("is left out when a level or a rating is unknown", () => {
    expect(bookRating([heroes(4, undefined)], [foes(1, 1)])).toBeUndefined();
    expect(bookRating([heroes(4, 1)], [foes(1, 1), foes(1, undefined)])).toBeUndefined();
  });
});

describe("our label", () => {
  it.each([
    [100, 4, "easy"],
    [100, 5, "medium"],
    [100, 24, "medium"],
    [100, 25, "hard"],
    [100, 59, "hard"],
    [75, 60, "deadly"],
    [74, 26, "overwhelming"],
  ])("for %i wins and %i drops in 100 games is %s", (wins, anyDown, difficulty) => {
    const totals = { anyDown, anyDeath: 1 };
    const counts = { runs: 100, endings: () => wins, total: (name) => totals[name] };
    expect(hardshipIn(counts)).toMatchObject({ difficulty, anyDeath: 0.01 });
  });
});
