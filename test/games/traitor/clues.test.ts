import { describe, expect, it } from "vitest";
import { type Clue, dealClues, fits } from "../../../src/games/traitor/clues.js";
import { Mystery } from "../../../src/games/traitor/mystery.js";
import { portrait, wording } from "../../../src/games/traitor/narration/notebook.js";
import { NAMES } from "../../../src/games/traitor/suspects.js";
import { NO_HURRY, SEED, Table } from "./table.js";

const DEALS = NAMES.flatMap((traitor, at) =>
  Array.from({ length: 200 }, (_, run) => {
    const testimonies = dealClues(traitor, SEED.dice(at * 200 + run));
    return { traitor, testimonies, clues: testimonies.map(({ clue }) => clue) };
  }),
);

const fitting = (clues: Clue[]) => NAMES.filter((name) => clues.every((clue) => fits(name, clue)));

describe("the traitor", () => {
  it("is any of six suspects, chosen evenly by the seed", () => {
    const traitors = Array.from({ length: 6000 }, (_, run) => new Mystery(SEED.dice(run)).traitor);
    const counts = NAMES.map((name) => traitors.filter((traitor) => traitor === name).length);
    expect(counts.map((count) => Math.abs(count - 1000) < 100)).toEqual(Array(6).fill(true));
  });

  it("is not given away by the choices or the events", () => {
    const seen = NAMES.map((traitor) => new Table(NO_HURRY, traitor).do("go:forge", "read:notes"));
    expect(new Set(seen.map(({ choice, events }) => JSON.stringify([choice, events]))).size).toBe(
      1,
    );
  });
});

describe("the clues", () => {
  it("always single out the traitor, even with any one of them unheard", () => {
    for (const { traitor, clues } of DEALS) {
      const verdicts = clues.map((unheard) => fitting(clues.filter((clue) => clue !== unheard)));
      expect(verdicts).toEqual(Array(6).fill([traitor]));
    }
  });

  it("each rule someone out, but none is enough alone", () => {
    const left = DEALS.flatMap(({ clues }) => clues.map((clue) => fitting([clue]).length));
    expect(new Set(left)).toEqual(new Set([3, 5]));
  });

  it("are one to a suspect, and no alibi is the witness's own", () => {
    for (const { testimonies } of DEALS) {
      expect(new Set(testimonies.map(({ witness }) => witness)).size).toBe(6);
      expect(
        testimonies.filter(({ witness, clue }) => "cleared" in clue && clue.cleared === witness),
      ).toEqual([]);
    }
  });

  it("name the traitor to one who only reads the words", () => {
    for (const { traitor, clues } of DEALS) {
      const signs = clues.flatMap((clue) => /^The traitor (.*)\.$/.exec(wording(clue))?.[1] ?? []);
      const borne = signs.filter((sign) => !/\bnot?\b/.test(sign));
      const matches = NAMES.filter((name) => borne.every((sign) => portrait(name).includes(sign)));
      expect(matches).toEqual([traitor]);
    }
  });
});
