import { describe, expect, it } from "vitest";
import { autoplay } from "../../../../src/engine/autoplay.js";
import { Seed } from "../../../../src/engine/dice/seed.js";
import type { Setup } from "../../../../src/engine/setup.js";
import type { ArenaScenario } from "../../../../src/games/arena/scenario/scenario.js";
import type { ArenaEvent, ArenaOutcome } from "../../../../src/games/arena/tournament/events.js";
import arena from "../../../../src/games/arena/rulebook.js";
import { career, duel } from "../support/playing.js";

function outcomes(
  scenario: ArenaScenario,
  runs: number,
  emit: (event: ArenaEvent) => void = () => {},
) {
  const [setup, seed] = [arena.prepare(scenario) as Setup, new Seed("balance")];
  return Array.from(
    { length: runs },
    (_, run) => autoplay(setup, seed, run, emit as never) as ArenaOutcome,
  );
}

describe("a mirror duel", () => {
  it.each([
    ["fighter", 1, 10_000],
    ["sorcerer", 3, 400],
  ] as const)("of a %s of level %i comes out at 50%%", (name, level, runs) => {
    const build = { name: "Twin", class: name, race: "human" } as const;
    const won = outcomes(duel({ level, gladiator: build, challenger: build }), runs).filter(
      ({ ending }) => ending === "won",
    );
    const threeDeviations = 1.5 / Math.sqrt(runs);
    expect(Math.abs(won.length / runs - 0.5)).toBeLessThan(threeDeviations);
  });
});

it("a level 1 gladiator wins 80 to 90% of bouts, and more of the early ones than of the late", () => {
  const bouts: { rung: number; won?: boolean }[] = [];
  outcomes(career({ mode: "tournament" }), 90, (event) => {
    if (event.type === "bout-started") bouts.push({ rung: event.rung! });
    if (event.type === "bout-ended") bouts.at(-1)!.won = event.won;
  });
  const rate = (from: number, to: number) => {
    const some = bouts.filter(({ rung }) => rung >= from && rung <= to);
    return some.filter(({ won }) => won).length / some.length;
  };
  expect(rate(1, 10)).toBeGreaterThan(0.8);
  expect(rate(1, 10)).toBeLessThan(0.9);
  expect(rate(1, 3)).toBeGreaterThan(rate(7, 10) + 0.1);
});
