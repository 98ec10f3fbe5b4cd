import { readFileSync } from "node:fs";
import { describe, expect, it, vi } from "vitest";
import { parse } from "yaml";
import type { Menu } from "../../../src/engine/choice.js";
import rulebook from "../../../src/games/traitor/rulebook.js";
import { ATLANTIS } from "../../../src/games/traitor/scenario/scenario.js";

const { schema } = await rulebook.format();

describe("a scenario", () => {
  it("is the built-in one where it says nothing", () => {
    const file = readFileSync(new URL("fixtures/high-tide.yaml", import.meta.url), "utf8");
    const costs = { ...ATLANTIS.costs, talk: 20 };
    expect(schema.parse(parse(file))).toEqual({
      health: 80,
      countdown: 450,
      costs,
      strategy: "guess",
    });
    expect(schema.parse({})).toEqual(ATLANTIS);
  });

  it.each([
    [{ countdown: 0 }, "countdown"],
    [{ health: 1_000_001 }, "health"],
    [{ costs: { read: 0 } }, "costs.read"],
    [{ strategy: "cheat" }, "strategy"],
  ])("is refused at the place of its fault: %j", (scenario, place) => {
    const issues = schema.safeParse(scenario).error?.issues;
    expect(issues?.map((issue) => issue.path.join("."))).toEqual([place]);
  });
});

describe("a person", () => {
  it("can play again or quit from the end screen", async () => {
    const labels = ["Play again", "Play again", "Quit"];
    const play = vi.fn().mockResolvedValue({ ending: "saved" });
    const ask = async ({ options }: Menu): Promise<string> => {
      const wanted = labels.shift();
      return options.find(({ label }) => label === wanted)!.id;
    };
    await rulebook.shell({ scenario: ATLANTIS, play, ask, show: vi.fn(), saves: vi.fn() });
    expect(play.mock.calls).toEqual([[ATLANTIS], [ATLANTIS], [ATLANTIS]]);
  });

  it("who leaves early is told so, and not who the traitor was", () => {
    const lines = rulebook.narrator(ATLANTIS).narrate({ type: "game-over", ending: "quit" });
    expect(lines.map(({ text }) => text)).toEqual(["Game over", expect.stringContaining("leave")]);
  });
});
