import { describe, expect, it } from "vitest";
import { explain, suggest } from "../../../../src/api/library.js";
import { Seed } from "../../../../src/engine/dice/seed.js";
import { Ladders } from "../../../../src/games/battle/difficulty/ladders.js";
import { Search } from "../../../../src/games/battle/difficulty/search.js";

function offered(monsters) {
  const ladders = new Ladders(monsters, new Seed("1").dice(0));
  const firstRungs = Array.from({ length: 20 }, () => ladders.next(2000)[0] ?? []).flat();
  return firstRungs.map(({ foes }) => foes.map(([name]) => name).join(" + ")).sort();
}

describe("the encounters that suggest tries", () => {
  it("give a leader only followers of its own kind, and a beast none", () => {
    const mixes = offered([
      { name: "Duke", type: "fiend (devil)", cr: 3 },
      { name: "Page", type: "fiend (devil)", cr: 0.5 },
      { name: "Gnasher", type: "fiend (demon)", cr: 0.5 },
      { name: "Bear", type: "beast", cr: 3 },
      { name: "Frog", type: "beast", cr: 0.5 },
    ]);
    expect(mixes).toEqual(["Bear", "Duke", "Duke + Page", "Frog", "Gnasher", "Page"]);
  });

  it("have no beast that cannot leave the water, and one form of a shapechanger", () => {
    const names = offered([
      { name: "Pike", type: "beast", cr: 1, noEffect: ["Water Breathing"] },
      { name: "Whale", type: "beast", cr: 1, noEffect: ["Echolocation", "Hold Breath"] },
      { name: "Bat", type: "beast", cr: 1, noEffect: ["Echolocation"] },
      { name: "Werefox, Fox Form", type: "humanoid", cr: 1 },
      { name: "Werefox, Hybrid Form", type: "humanoid", cr: 1 },
    ]);
    expect(names).toEqual(["Bat", "Werefox, Hybrid Form"]);
  });
});

describe("a search that can find nothing", () => {
  const [asked, outlooks] = [[], []];
  const harmless = async (_rung, runs) => asked.push(runs) && { victory: 1, anyDown: 0 };
  const ladders = new Ladders([{ name: "Frog", type: "beast", cr: 2 }], new Seed("1").dice(0));
  const done = new Search("medium", 150, harmless).among(ladders, (one) => outlooks.push(one));

  it("gives a hopeless candidate only the first few runs", async () => {
    expect(await done).toEqual([]);
    expect(new Set(asked)).toEqual(new Set([30]));
  });

  it("expects no more work than it has monsters for", async () => {
    await done;
    expect(outlooks.at(0)).toEqual({ tries: 1, rows: 1 });
    expect(outlooks.at(-1)).toEqual({ tries: 0, rows: 0 });
  });
});

describe("suggest", () => {
  const lab = { party: "3 fighter 1", seed: "1", runs: 100, workers: 1 };

  it("gives rows that pass the filter, and that explain rates the same", async () => {
    const where = ["type=undead", "cr=0..1/4"];
    const { rows } = await suggest({ ...lab, difficulty: "hard", where });
    expect(rows.length).toBeGreaterThan(0);
    for (const { against, difficulty, victory, anyDown, anyDeath } of rows) {
      expect(against).toMatch(/^(\d+x )?(skeleton|zombie)$/);
      expect(Math.abs(anyDown - 0.425)).toBeLessThan(0.3);
      const figures = { difficulty, victory, anyDown, anyDeath };
      expect(await explain({ ...lab, against })).toMatchObject(figures);
    }
  });

  it("gives the book's label in each row", async () => {
    // Three heroes of level 1 have the thresholds 75, 150, 225 and 300. A skeleton is 50 points.
    const { rows } = await suggest({ ...lab, where: ["type=undead", "cr=1/4"] });
    const books = { 2: "medium", 3: "deadly", 4: "deadly", 5: "deadly" };
    expect(rows.length).toBeGreaterThan(0);
    for (const { against, book } of rows)
      expect(book).toMatchObject({ xp: 50 * parseInt(against), label: books[parseInt(against)] });
  });

  it.each([
    [{ difficulty: "hrad" }, /did you mean hard/],
    [{ party: undefined }, /needs a party/],
    [{ where: ["colour=red"] }, /cannot filter by "colour"/],
    [{ where: ["type=undaed"] }, /undaed/],
  ])("refuses %j", async (options, message) => {
    await expect(suggest({ ...lab, ...options })).rejects.toThrow(message);
  });
});
