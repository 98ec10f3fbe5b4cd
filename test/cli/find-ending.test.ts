import { describe, expect, it, vi } from "vitest";
import { EndingSearch } from "../../src/cli/find-ending.js";
import { Seed } from "../../src/engine/dice/seed.js";
import { diceGame } from "../support/dice-game.js";

const seed = new Seed("s");
const setup = diceGame().prepare({ rolls: 1 });
const never = { ...setup, play: () => ({ ending: "even" }) };
const search = (rules, ending, from = 0) =>
  new EndingSearch(rules, seed, ending).firstRunFrom(from);

describe("--ending", () => {
  it("finds the first run that ends so, from --run on", () => {
    const runs = Array.from({ length: 40 }, (_, run) => run);
    const odd = runs.filter((run) => seed.dice(run).roll(6) % 2 === 1);
    for (const from of runs.slice(0, 20))
      expect(search(setup, "Odd", from)).toBe(odd.find((run) => run >= from));
  });

  it("refuses an ending that the game or the scenario does not have", () => {
    expect(() => search(setup, "evan")).toThrow('no ending "evan"; did you mean even?');
    expect(() => search({ ...setup, impossibleEndings: ["odd"] }, "odd")).toThrow("cannot end so");
  });

  it("gives up after 100,000 runs, and says how to go on", () => {
    expect(() => search(never, "odd", 5)).toThrow(
      /after 100,000 runs of seed s, from run 5.*--run 100005/,
    );
  });

  it("gives up on long games after a minute", () => {
    let now = 0;
    vi.spyOn(performance, "now").mockImplementation(() => now);
    const notice = vi.spyOn(process.stderr, "write").mockReturnValue(true);
    const slow = { ...never, play: () => ((now += 10_000), { ending: "even" }) };
    expect(() => search(slow, "odd")).toThrow("after 6 runs");
    expect(notice).toHaveBeenCalledOnce();
  });
});
