import { describe, expect, it } from "vitest";
import { Random } from "../../src/engine/dice/random.js";
import { Seed } from "../../src/engine/dice/seed.js";
import { referenceStream } from "./reference-stream.js";

const draws = (random, length, count = 2 ** 20) =>
  Array.from({ length }, () => random.below(count));

/** Pearson's statistic against an even spread. */
function chiSquare(values, kinds) {
  const counts = new Map();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  const even = values.length / kinds;
  const missing = (kinds - counts.size) * even;
  return [...counts.values()].reduce((sum, count) => sum + (count - even) ** 2 / even, missing);
}

/** A stream whose next 32-bit draw is `value`. */
const about = (value) => new Random(value | 0, 0, 0, 0);

describe("a stream of chance", () => {
  it("rolls every face from 1 to the number of sides, evenly", () => {
    const random = new Seed("faces").dice(0);
    const faces = Array.from({ length: 6000 }, () => random.roll(6));
    expect([...new Set(faces)].sort()).toEqual([1, 2, 3, 4, 5, 6]);
    expect(chiSquare(faces, 6)).toBeLessThan(20.5); // 5 degrees of freedom, p = 0.001
  });

  it("throws away exactly the draws that would bias a result", () => {
    const drawsUsed = (value, count) => {
      const random = about(value);
      random.below(count);
      return random.state()[3];
    };
    // 2^32 leaves 1 over when split in three, and nothing over when split in four.
    expect(drawsUsed(0, 3)).toBeGreaterThan(1);
    expect(drawsUsed(0xaaaaaaab, 3)).toBe(1);
    expect(drawsUsed(0, 4)).toBe(1);
  });

  it.each([0, -1, 2.5, NaN, "d6"])("will not roll a die of %s sides", (sides) => {
    expect(() => about(0).roll(sides)).toThrow(RangeError);
    expect(() => about(0).roll(sides)).toThrow(`whole number of sides from 1 up, not ${sides}.`);
  });

  it("rolls a die of one side", () => {
    expect(about(7).roll(1)).toBe(1);
  });

  it("holds a chance to its exact boundary", () => {
    expect(about(0).chance(0)).toBe(false);
    expect(about(2 ** 32 - 1).chance(1)).toBe(true);
    expect(about(2 ** 31 - 1).chance(0.5)).toBe(true);
    expect(about(2 ** 31).chance(0.5)).toBe(false);
  });

  it("shuffles without bias, and leaves the list as it was", () => {
    const [seed, list] = [new Seed("shuffle"), Object.freeze([..."abcd"])];
    const orders = Array.from({ length: 24_000 }, (_, run) =>
      seed.dice(run).shuffled(list).join(""),
    );
    expect(chiSquare(orders, 24)).toBeLessThan(49.7); // 23 degrees of freedom, p = 0.001
  });

  it("spends one draw fewer than there are things to shuffle", () => {
    const random = new Random(11, 22, 33, 0);
    random.shuffled([1, 2, 3, 4]);
    expect(random.state()[3]).toBe(3);
  });

  it("picks any item, and none from an empty list", () => {
    const random = new Seed("pick").dice(0);
    expect(new Set(Array.from({ length: 50 }, () => random.pick([..."abc"]))).size).toBe(3);
    expect(() => random.pick([])).toThrow("nothing to pick");
  });

  it("goes on from a saved state as if never stopped", () => {
    const [first, second] = [new Seed("a").dice(0), new Seed("b").dice(0)];
    second.restore(JSON.parse(JSON.stringify(first.state())));
    expect(draws(second, 10)).toEqual(draws(first, 10));
  });
});

describe("a seed", () => {
  it.each(["dice", "strategy", "words"])("gives the %s stream that the docs define", (purpose) => {
    for (const [text, run] of [
      ["7", 0],
      ["Žižka", 1],
      ["", 999_999_999],
    ]) {
      const expected = referenceStream(`${purpose}:${text}`, run, 50).map((draw) => draw >>> 12);
      expect(draws(new Seed(text)[purpose](run), 50)).toEqual(expected);
    }
  });

  it("tells 1, 11, 111, 7 and 007 apart", () => {
    const streams = ["1", "11", "111", "7", "007"].map((text) => draws(new Seed(text).dice(0), 4));
    expect(new Set(streams.map(String)).size).toBe(5);
  });

  it.each([
    ["runs", (n) => new Seed("runs").dice(n)],
    ["seeds", (n) => new Seed(String(n)).dice(0)],
  ])("gives neighbouring %s independent first rolls", (_, streamOf) => {
    const pairs = Array.from({ length: 7200 }, (_, n) =>
      [2 * n, 2 * n + 1].map((at) => streamOf(at).roll(6)).join(),
    );
    expect(chiSquare(pairs, 36)).toBeLessThan(66.6); // 35 degrees of freedom, p = 0.001
  });
});

describe("a die of any size", () => {
  it.each([1, 6, 20, 32_768, 65_535, 65_536, 1_000_003])(
    "scales a draw exactly for %i",
    (count) => {
      // With these words, the first draw is the first word.
      for (const draw of [0x1234_5679, 0x7fff_ffff, 0x8000_0001, 0xffff_ffff]) {
        const expected = Number((BigInt(draw) * BigInt(count)) >> 32n);
        expect(new Random(draw | 0, 0, 0, 0).below(count)).toBe(expected);
      }
    },
  );
});
