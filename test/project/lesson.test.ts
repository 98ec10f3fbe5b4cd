import { resolve } from "node:path";
import { describe, expect, it, vi } from "vitest";
import { Seed } from "../../src/engine/dice/seed.js";
import battle from "../../src/games/battle/rulebook.js";
import { folderWith } from "../support/command.js";
import { filesIn } from "../support/manual.js";

const RUNS = 200;
const fromSource = (code) =>
  code.replace(/"blind-warrior\/(\w+)"/g, (_, entry) => JSON.stringify(resolve(`src/${entry}.ts`)));
const files = Object.entries(filesIn("docs/lesson.md")).map(([name, code]) => [
  name,
  fromSource(code),
]);
const folder = folderWith(Object.fromEntries(files));
const STEPS = files.map(([name]) => name).filter((name) => name !== "cast.ts");
const load = (step) => import(resolve(folder, step));

const seed = new Seed("lesson");
const realDice = (run) => seed.dice(run);

/** The first steps have no roll to escape, so a chance of 0 must use up no draw. */
function diceWithoutEscapes(run) {
  return Object.assign(seed.dice(run), { chance: () => false });
}

/** What each run prints, and how it ends. */
async function gamesOf(step, change, dice = diceWithoutEscapes) {
  const { play } = await load(step);
  let lines;
  vi.spyOn(console, "log").mockImplementation((line) => lines.push(line));
  return Array.from({ length: RUNS }, (_, run) => {
    lines = [];
    return { ending: play(dice(run), change), lines };
  });
}

function realGames(rules, dice = diceWithoutEscapes) {
  const { scenario } = battle.scenarios.breakfast;
  const setup = battle.prepare({ ...scenario, rules: { ...scenario.rules, ...rules } });
  return Array.from({ length: RUNS }, (_, run) => {
    const events = [];
    const { ending } = setup.play(dice(run), (event) => events.push(event));
    const people = events.flatMap(({ party, foes }) => party ?? foes ?? []);
    const nameOf = (actor) => people.find(({ id }) => id === actor).name;
    const blows = events.filter(({ type }) => type === "blow");
    return {
      ending,
      lines: blows.map(({ actor, damage }) => `${nameOf(actor)} hits for ${damage}.`),
    };
  });
}

const count = (games, wanted) => games.filter(({ ending }) => ending === wanted).length;

describe("the lesson", () => {
  const real = realGames();

  it("has a start and six steps, tried on games with all three endings", () => {
    expect(STEPS).toHaveLength(7);
    expect(new Set(real.map(({ ending }) => ending)).size).toBe(3);
  });

  it.each(STEPS)("plays the default battle blow for blow in %s", async (step) => {
    expect(await gamesOf(step)).toEqual(real);
  });

  it.each(STEPS.slice(4))("does so with the real dice too in %s", async (step) => {
    expect(await gamesOf(step, undefined, realDice)).toEqual(realGames({}, realDice));
  });

  it("caps 100 health at exactly 57 in step 1", async () => {
    expect((await load("caps.ts")).shareCap(57).limit(80, 100)).toBe(57);
  });

  it("can end in a retreat in step 2", async () => {
    const { RULES, RETREAT } = await load("endings.ts");
    expect(count(await gamesOf("endings.ts", [...RULES, RETREAT]), "retreat")).toBeGreaterThan(0);
  });

  it("can play in silence in step 3", async () => {
    expect(await gamesOf("reporter.ts", () => {})).toEqual(
      real.map(({ ending }) => ({ ending, lines: [] })),
    );
  });

  it("lets citizens run as the real battle does in step 4", async () => {
    expect(await gamesOf("actions.ts", 0.6, realDice)).toEqual(
      realGames({ citizenEscape: "60%" }, realDice),
    );
  });

  it.each([
    ["potions in step 5", "tactics.ts", 2],
    ["a companion in step 6", "sides.ts", true],
  ])("loses Ziska less often with %s", async (_, step, change) => {
    expect(count(await gamesOf(step, change), "hero-dead")).toBeLessThan(count(real, "hero-dead"));
  });
});
