import { describe, expect, it } from "vitest";
import { compare, simulate } from "../../src/index.js";
import { PLAYED, rollGame } from "./toy.js";

const FEW = { game: PLAYED, seed: "c", runs: 500 };

describe("compare", () => {
  it("applies `set` to both and `with` to B alone", async () => {
    const { endings } = await compare({ ...FEW, set: "need=16", with: "bonus=5" });
    const a = await simulate({ ...FEW, set: "need=16" });
    const b = await simulate({ ...FEW, set: ["need=16", "bonus=5"] });
    expect(endings.win).toMatchObject({ a: a.endings.win.rate, b: b.endings.win.rate });
  });

  it("pairs the runs, so that a bonus of 2 moves the mean by exactly 2", async () => {
    const { measures } = await compare({ ...FEW, a: { bonus: 1 }, b: { bonus: 3 } });
    const two = expect.closeTo(2, 9);
    expect(Object.keys(measures)).toEqual(["total"]);
    expect(measures.total).toMatchObject({ difference: two, low: two, high: two });
  });

  it("does not pair a measure that different runs have", async () => {
    const game = rollGame(({ need }) => ({
      play: (random) => {
        const total = 1 + random.below(20);
        return { ending: "win", total: total >= need ? total : null, mood: null };
      },
    }));
    // The totals of 11 to 20 average 15.5, and those of 1 to 20 average 10.5.
    const { low, high } = (await compare({ ...FEW, game, with: "need=1" })).measures.total;
    expect([low < -5, high > -5, high < -4]).toEqual([true, true, true]);
  });

  it("needs something to compare with", async () => {
    await expect(compare({ ...FEW, a: "even" })).rejects.toThrow("Give b, or with");
  });
});
