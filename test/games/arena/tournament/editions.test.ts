import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { FORMAT } from "../../../../src/games/arena/scenario/format.js";
import { SAVED_CAREER } from "../../../../src/games/arena/scenario/saved-career.js";
import type { LadderScenario } from "../../../../src/games/arena/scenario/scenario.js";
import { editionNumberOf } from "../../../../src/games/arena/tournament/record.js";
import { career, Playing, savedCareer } from "../support/playing.js";

const fixture = (name: string) =>
  JSON.parse(readFileSync(new URL(`../fixtures/${name}`, import.meta.url), "utf8"));

describe("the edition", () => {
  const editionOf = (scenario: unknown) => FORMAT.schema.parse(scenario).edition;

  it("is 2 for a scenario that names none, and 1 in a version 1 recording", () => {
    const duel = { mode: "duel" };
    const upgraded = [1, 2].map((version) => FORMAT.upgrade!(duel, version));
    expect([duel, ...upgraded].map(editionOf)).toEqual([2, 1, 2]);
  });

  it.each([
    [{ mode: "career", difficulty: "hard" }, "edition 1 has only normal"],
    [{ mode: "duel", gladiator: { feats: ["blind-fight"] } }, "blind-fight is not in this edition"],
    [
      { mode: "duel", gladiator: { gear: ["+1 frost club"] } },
      "+1 frost club is not in this edition",
    ],
  ])("1 refuses %j", (scenario, message) => {
    const { error } = FORMAT.schema.safeParse({ ...scenario, edition: 1 });
    expect(error?.issues[0]?.message).toBe(message);
  });

  it("of a version 1 save is 1 until its ladder is won, and then the scenario's", () => {
    const resume = SAVED_CAREER.parse(fixture("save-1-mid-bout.json").data);
    const game = new Playing(career({ resume })).untilTopic("character");
    expect(editionNumberOf(game.saved)).toBe(1);
    const next = ([1, 2] as const).map((edition) =>
      new Playing(career({ resume: { ...game.saved, wins: 10 }, edition })).untilTopic("character"),
    );
    expect(next.map(({ saved }) => editionNumberOf(saved))).toEqual([1, 2]);
  });

  it("and the other terms of a career outlast loading it under others", () => {
    const terms = { edition: 1, challengers: { edge: -8, wealth: 50 }, league: "limited" } as const;
    const resume = savedCareer({ wins: 10 }, terms);
    const [own, usual] = [terms, {}].map(
      (asked) => new Playing(career({ resume, ...asked })).untilTopic("character").saved,
    );
    expect(usual).toEqual(own);
    expect(usual!.terms).toMatchObject(terms);
  });

  it("2 opens a version 2 save whole", () => {
    const { data } = fixture("save-2-mid-bout.json");
    const game = new Playing(career({ resume: SAVED_CAREER.parse(data) }));
    expect(SAVED_CAREER.parse(data)).toEqual(data);
    expect(game.all("bout-started")[0]?.gladiator.bears).toContain("+1 flaming greatsword");
  });
});

describe("a name", () => {
  const wish = (name: string) => FORMAT.schema.safeParse({ mode: "career", gladiator: { name } });

  it.each([21, 40])("of %i emoji is played and saved", (count) => {
    const name = "🗡".repeat(count);
    const { saved } = new Playing(wish(name).data as LadderScenario).untilTopic("character");
    expect(SAVED_CAREER.parse(saved).gladiator.name).toBe(name);
  });

  it.each(["🗡".repeat(41), " ", "a\u001b[2J"])(
    "that the prompt would refuse is refused in a scenario: %j",
    (name) => {
      expect(wish(name).success).toBe(false);
    },
  );
});
