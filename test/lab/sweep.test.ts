import { describe, expect, it } from "vitest";
import { odds, Refusal, simulate, sweep, tune } from "../../src/index.js";
import { chanceOf, PLAYED, rollGame, SOLVED } from "./toy.js";

const FEW = { game: PLAYED, seed: "s", runs: 200 };
const valuesOf = ({ rows }) => rows.map((row) => row.value ?? row.values);

describe("a solver", () => {
  const solving = (found) => rollGame(() => ({ solve: async () => found }));

  it.each([
    [{ endings: { win: 0.5, loss: 0.4 } }, "add up to 0.9"],
    [{ endings: { win: 1.5, loss: -0.5 } }, "chances of 0 to 1"],
    [{ endings: { win: 0.5, draw: 0.5 } }, 'gave "draw"'],
    [{ endings: { win: 1 }, measures: { total: [0.5, 0.2] } }, "total chances that add up to 1"],
  ])("may not give %j", async (found, rule) => {
    await expect(odds({ game: solving(found) })).rejects.toThrow(rule);
    await expect(sweep({ game: solving(found), vary: "need=1,2" })).rejects.toThrow(rule);
  });
});

describe("sweep", () => {
  it("gives each value the rates and means that simulate gives it", async () => {
    const { rows, method } = await sweep({ ...FEW, vary: "bonus=0,5" });
    const alone = await simulate({ ...FEW, set: "bonus=5" });
    expect(method).toBe("simulated");
    expect(Object.keys(rows[1].measures)).toEqual(["total"]);
    expect(alone).toMatchObject({ endings: rows[1].endings, measures: rows[1].measures });
  });

  it("tries every pair of two paths", async () => {
    const found = await sweep({ game: SOLVED, vary: ["need=11,21", "bonus=0..1"] });
    expect(found).toMatchObject({ paths: ["need", "bonus"], method: "exact" });
    expect(found.rows.map(({ values, endings }) => [...values, endings.win.rate])).toEqual([
      [11, 0, 0.5],
      [11, 1, 0.55],
      [21, 0, 0],
      [21, 1, 0.05],
    ]);
  });

  it("simulates every row when one is beyond the solver, or a measure is", async () => {
    const tooLarge = await sweep({ ...FEW, game: SOLVED, vary: "sides=6,200" });
    const byMean = await sweep({ ...FEW, game: SOLVED, vary: "sides=6,8", sort: "total" });
    expect([tooLarge.method, byMean.method]).toEqual(["simulated", "simulated"]);
  });

  it("takes * for every value that the scenario knows", async () => {
    expect(valuesOf(await sweep({ ...FEW, vary: "colour=*" }))).toEqual(["red", "green", "blue"]);
  });

  it("ranks from the highest rate or mean, with invalid values last", async () => {
    const vary = { sides: [1, 12, 40, 20] };
    expect(valuesOf(await sweep({ ...FEW, vary, sort: "loss" }))).toEqual([12, 20, 40, 1]);
    expect(valuesOf(await sweep({ ...FEW, vary, sort: "total" }))).toEqual([40, 20, 12, 1]);
  });

  it("holds every row to an expectation, which an invalid row misses", async () => {
    const held = (vary) => sweep({ game: SOLVED, vary, expect: { win: "..50%" } });
    expect((await held("need=11..12")).ok).toBe(true);
    expect(await held("need=0,10,11")).toMatchObject({
      ok: false,
      expectations: [
        { at: "need=0", value: null, ok: false, error: expect.stringContaining("at least 1") },
        { at: "need=10", value: 0.55, ok: false },
        { at: "need=11", value: 0.5, ok: true },
      ],
    });
  });

  it("gives a grid's rows and columns their means, highest first", async () => {
    const found = await sweep({ game: SOLVED, vary: ["need=0,16,6", "bonus=0,2"] });
    const mean = (value, wanted) => ({ value, mean: expect.closeTo(wanted, 9) });
    expect([found.meansOf, found.means]).toEqual([
      "win",
      {
        need: [mean(6, 0.8), mean(16, 0.3), { value: 0, mean: null }],
        bonus: [mean(2, 0.6), mean(0, 0.5)],
      },
    ]);
  });

  it("names a path that changes nothing", async () => {
    expect((await sweep({ ...FEW, vary: ["bonus=0,1", "colour=*"] })).noEffect).toEqual(["colour"]);
    expect(await sweep({ ...FEW, vary: "bonus=0,1" })).not.toHaveProperty("noEffect");
  });

  it.each([
    [{ vary: "sides=0..1" }, "No value of --vary gives a valid scenario"],
    [{ vary: ["need=1,2", "Need=3,4"] }, "given twice"],
    [{ vary: ["need=1", "sides=2", "bonus=3"] }, "at most two"],
    [{ vary: ["need=1..200", "sides=2..200"] }, "limit of 10,000"],
    [{ vary: "need=*" }, "no list of values"],
    [{ vary: "need=1,2", sort: "mood" }, "holds names"],
    [{ vary: "need=1,2", sort: "wins" }, "did you mean win?"],
  ])("refuses %j", async (options, cause) => {
    const error = await sweep({ ...FEW, ...options }).catch((thrown) => thrown);
    expect([error instanceof Refusal, error.message]).toEqual([
      true,
      expect.stringContaining(cause),
    ]);
  });
});

describe("tune", () => {
  it("aims at a measure's mean", async () => {
    const found = await tune({ ...FEW, runs: 2000, vary: "sides=2..12", target: "total=4.5" });
    expect(found).toMatchObject({
      value: 8,
      measure: "total",
      mean: expect.closeTo(4.5, 0),
      near: true,
    });
    expect(found.endings.win.rate).toBe(0);
    expect(found.measures.total).toEqual({ mean: found.mean, low: found.low, high: found.high });
  });

  it("lists the best few pairs, exactly where it can", async () => {
    const found = await tune({
      game: SOLVED,
      vary: ["sides=4,10", "need=1..4"],
      target: "win=81%",
    });
    expect(found).toMatchObject({ method: "exact", values: [10, 3], rate: 0.8 });
    expect(found.best.map(({ endings }) => endings.win.rate)).toEqual([0.8, 0.75, 0.9, 0.7, 1]);
  });

  describe("on pairs that it must play", () => {
    const options = { ...FEW, runs: 1000, vary: ["sides=10..50:10", "need=2..60:3"] };
    const tuning = tune({ ...options, target: "win=85%" });
    const trueRate = ({ values: [sides, need] }) => chanceOf({ sides, need });

    it("finds the pairs that a full sweep finds", async () => {
      const miss = ({ endings }) => Math.abs(endings.win.rate - 0.85);
      const closest = (await sweep(options)).rows.sort((a, b) => miss(a) - miss(b)).slice(0, 5);
      expect((await tuning).best).toMatchObject(closest);
      expect(Math.abs(trueRate(await tuning) - 0.85)).toBeLessThan(0.03);
    });

    it("keeps a pair whose first runs have not yet met a rare value", async () => {
      const game = rollGame(({ sides, bonus }) => ({
        measures: ["prize"],
        play: (random) => ({
          ending: "win",
          prize: bonus ? 11 + bonus : random.below(sides) ? 0 : 400,
        }),
      }));
      // Only 400 once in 40 games has a mean of 10. Every bonus is steadily farther off.
      const rare = { game, runs: 2000, vary: ["sides=40", "bonus=0..9"], target: "prize=10" };
      for (const seed of "abcdef") {
        const { rows } = await tune({ ...rare, seed });
        expect(rows[0].runs).toBeGreaterThanOrEqual(640);
      }
    });

    it("plays only the best few to the end, however many are as good", async () => {
      const { rows } = await tune({
        ...FEW,
        runs: 700,
        vary: ["need=1..4", "bonus=3..4"],
        target: "win=100%",
      });
      expect(rows.map(({ runs }) => runs)).toEqual([...Array(5).fill(700), ...Array(3).fill(640)]);
    });

    it("drops the hopeless after a few runs", async () => {
      const hopeless = (await tuning).rows.filter((row) => trueRate(row) === 0);
      expect(new Set(hopeless.map(({ runs }) => runs))).toEqual(new Set([20]));
    });
  });
});

it("precision holds on each side of a rate, also at 0%", async () => {
  const { endings } = await simulate({ game: PLAYED, seed: "s", set: "need=21", precision: "2%" });
  expect(endings.win).toMatchObject({ rate: 0, high: expect.toSatisfy((high) => high <= 0.02) });
});
