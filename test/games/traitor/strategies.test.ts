import { describe, expect, it } from "vitest";
import { fits } from "../../../src/games/traitor/clues.js";
import { stepTowards } from "../../../src/games/traitor/map.js";
import rulebook from "../../../src/games/traitor/rulebook.js";
import { ATLANTIS } from "../../../src/games/traitor/scenario/scenario.js";
import { NAMES } from "../../../src/games/traitor/suspects.js";
import { computerGames, eventsOf, NO_HURRY, SEED, Table, textOf } from "./table.js";

const RUNS = 400;
type Games = ReturnType<typeof computerGames>;

const wins = (games: Games): number => games.filter(({ ending }) => ending === "saved").length;

describe("deduce", () => {
  const games = computerGames(RUNS, NO_HURRY);

  it("is the default, and always wins when time is no object", () => {
    expect(wins(games)).toBe(RUNS);
  });

  it("accuses once, as soon as the clues that it has heard fit one suspect", () => {
    for (const { events } of games) {
      const clues = eventsOf(events, "clue-heard").map(({ clue }) => clue);
      const after = (heard: typeof clues) => NAMES.filter((n) => heard.every((c) => fits(n, c)));
      expect(eventsOf(events, "accusation").map(({ suspect }) => suspect)).toEqual(after(clues));
      expect(after(clues.slice(0, -1)).length).toBeGreaterThan(1);
    }
  });

  it("walks the shortest way to the nearest goal", () => {
    expect(stepTowards(["Harbour", "Garden"], "Library")).toBe("Temple");
    expect(stepTowards(["Harbour"], "Forge")).toBe("Plaza");
  });
});

describe("guess", () => {
  it("accuses different suspects, and asks nobody", () => {
    for (const { events } of computerGames(200, { ...NO_HURRY, strategy: "guess" })) {
      const accused = eventsOf(events, "accusation").map(({ suspect }) => suspect);
      expect(new Set(accused).size).toBe(accused.length);
      expect(
        events.filter((e, at) => e.type === "clue-heard" && events[at - 1]?.type !== "accusation"),
      ).toEqual([]);
    }
  });

  it("wins against exactly 3 of the 6 traitors when time is no object, whatever it draws", () => {
    const setup = rulebook.prepare({ ...ATLANTIS, strategy: "guess" });
    for (let run = 0; run < 20; run++) {
      const endings = NAMES.map((traitor) => {
        const [table, strategy] = [
          new Table(NO_HURRY, traitor),
          setup.strategy(SEED.strategy(run)),
        ];
        while (!table.outcome) table.do(strategy.answer(table.choice));
        return table.outcome.ending;
      });
      expect(endings.sort()).toEqual([
        ...Array(3).fill("out-of-accusations"),
        ...Array(3).fill("saved"),
      ]);
    }
  });
});

describe("with the default countdown", () => {
  const [deduced, guessed] = [computerGames(RUNS, {}), computerGames(RUNS, { strategy: "guess" })];

  it.each(["saved", "out-of-time", "out-of-accusations"])("guess often ends %s", (ending) => {
    expect(guessed.filter((game) => game.ending === ending).length).toBeGreaterThan(RUNS / 10);
  });

  it("deduce does clearly better, though it can run out of time", () => {
    expect(wins(deduced)).toBeGreaterThan(1.5 * wins(guessed));
    expect(wins(deduced)).toBeLessThan(RUNS);
  });

  it.each([
    ["deduce", deduced],
    ["guess", guessed],
  ])("%s tells this story for the first run", async (name, [game]) => {
    const { events, ...outcome } = game!;
    const narrator = rulebook.narrator(ATLANTIS);
    const all = [...events, { type: "game-over", ...outcome } as const];
    const text = textOf(all.flatMap((event) => narrator.narrate(event)));
    await expect(`${text}\n`).toMatchFileSnapshot(`golden/${name}.txt`);
  });
});
