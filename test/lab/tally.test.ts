import { describe, expect, it } from "vitest";
import { simulate } from "../../src/index.js";
import { Tally } from "../../src/lab/counting/tally.js";
import { rollGame } from "./toy.js";

function tallyOf(values, batchSize = values.length) {
  const whole = new Tally();
  for (let from = 0; from < values.length; from += batchSize) {
    const batch = new Tally();
    values.slice(from, from + batchSize).forEach((value, at) => {
      batch.column("x").record(value, from + at);
    });
    whole.merge(structuredClone(batch));
  }
  return whole;
}

describe("a measure's mean", () => {
  it("has Student's interval", () => {
    // The standard error is 0.7559, and t is 2.3646 for 7 degrees of freedom.
    const { mean, low, high } = tallyOf([2, 4, 4, 4, 5, 5, 7, 9]).summary("x");
    expect([mean, low, high]).toEqual([5, expect.closeTo(3.2125, 2), expect.closeTo(6.7875, 2)]);
  });

  it("keeps its interval far from 0", () => {
    const { low, high } = tallyOf([1e12 + 1, 1e12 + 3]).summary("x");
    expect(high - low).toBeCloseTo(2 * 12.7062, 2);
  });

  it("leaves out the games without a value, and has no interval for one value", () => {
    expect(tallyOf([null, 3, undefined]).summary("x")).toEqual({ mean: 3, low: null, high: null });
  });
});

describe("a fractional measure", () => {
  const values = Array.from({ length: 5000 }, (_, at) => ((at * 7919) % 5000) / 1000 - 1);

  it("is counted value by value while there are few", () => {
    expect(tallyOf([0.5, 0.25, 0.5]).column("x").histogram()).toEqual({ 0.5: 2, 0.25: 1 });
  });

  it("is otherwise counted in at most 1,000 bins, and keeps its true mean", () => {
    const tally = tallyOf(values);
    expect(tally.column("x").binWidth()).toBe(0.01);
    expect(Object.values(tally.column("x").histogram())).toEqual(Array(500).fill(10));
    expect(tally.summary("x").mean).toBeCloseTo(1.4995, 12);
  });

  it.each([7, 1200])("comes out the same in batches of %i", (size) => {
    const text = (tally) => JSON.stringify([tally.summary("x"), tally.column("x").histogram()]);
    expect(text(tallyOf(values, size))).toBe(text(tallyOf(values)));
  });
});

describe("a rulebook that breaks a rule of the lab", () => {
  /** Only a scenario with a bonus is broken, so that the game passes its first check. */
  const playing = (outcome) =>
    rollGame(({ bonus }) =>
      bonus ? { play: (random) => ({ ending: "win", ...outcome(random) }) } : {},
    );
  const run = (game) => simulate({ game, set: "bonus=1", seed: "abc", runs: 50 });

  it.each([Infinity, NaN, {}])("is told that a measure cannot be %s", async (total) => {
    await expect(run(playing(() => ({ total })))).rejects.toThrow(
      /measure total must be a finite number.*seed abc, run 0/,
    );
  });

  it('is told that a measure cannot be both 1 and "1"', async () => {
    const game = playing((random) => ({ total: random.chance(0.5) ? 1 : "1" }));
    await expect(run(game)).rejects.toThrow("must not mix numbers with numbers as text");
  });

  it("may mix numbers with words, and then has no mean", async () => {
    const game = playing((random) => ({ total: random.chance(0.5) ? 1 : "none" }));
    expect((await run(game)).measures.total.mean).toBeNull();
  });

  it.each([new TypeError("oops"), null])(
    "has its throw of %s named by seed and run",
    async (thrown) => {
      const game = playing(() => {
        throw thrown;
      });
      await expect(run(game)).rejects.toThrow("(seed abc, run 0)");
    },
  );
});
