import { describe, expect, it } from "vitest";
import { isLegal } from "../../../src/engine/choice.js";
import type { TrialsChoice } from "../../../src/games/trials/questions.js";
import rulebook from "../../../src/games/trials/rulebook.js";
import { MOUNTAIN_ROAD } from "../../../src/games/trials/scenario/scenario.js";
import { computerGames, playAs, SEED } from "./play.js";

const ONE_OF_EACH = [0, 1, 2, 3, 0];
const KINDS = ["strength", "speed", "wit", "charm"];
const GAMES = computerGames(4000);

const passedBy = (word: string): string[] =>
  playAs(word, ONE_OF_EACH)
    .trials.slice(0, 4)
    .flatMap(({ trial, passed }) => (passed ? [trial] : []));

describe("the opening", () => {
  const rules = rulebook.prepare(MOUNTAIN_ROAD).play(SEED.dice(0), () => {});
  const name = rules.next().value as TrialsChoice;
  const word = rules.next({ value: "Ada" }).value as TrialsChoice;

  it("asks for a name, then for a word, and for nothing more", () => {
    expect([name.topic, word.topic]).toEqual(["name", "word"]);
    expect(rules.next({ value: "strong" }).done).toBe(true);
  });

  it.each(["Ada Byron", "武蔵", "007"])("takes the name %s", (value) => {
    expect(isLegal(name, { value })).toBe(true);
  });

  it.each([" ", "a".repeat(101)])("asks again for a blank or endless name (%#)", (value) => {
    expect(isLegal(name, { value })).toBe(false);
  });

  it.each(["very strong", "!", "a".repeat(41)])(
    "asks again for what is not a word (%#)",
    (value) => {
      expect(isLegal(word, { value })).toBe(false);
    },
  );

  it("suggests a word that fits a trial", () => {
    expect(passedBy(word.suggestion)).toEqual(["strength"]);
  });

  it.each(["strong", "damp", "$&{name}"])(
    "praises %s, and wins the first challenge by it",
    (word) => {
      const { told } = playAs(word, ONE_OF_EACH);
      expect(told).toContainEqual(
        expect.stringContaining(`So you are ${word}. A fine thing to be`),
      );
      expect(told).toContainEqual(expect.stringContaining(`You are as ${word} as anyone`));
    },
  );
});

describe("the trials", () => {
  it("are five, whatever happens in them", () => {
    expect(new Set(GAMES.map((game) => game.trials.length))).toEqual(new Set([5]));
  });

  it("are drawn evenly and independently from four kinds", () => {
    const pairs = GAMES.map(({ trials }) => `${trials[0]!.trial} ${trials[1]!.trial}`);
    const counts = KINDS.flatMap((a) => KINDS.map((b) => pairs.filter((p) => p === `${a} ${b}`)));
    const chiSquared = counts.reduce((sum, { length }) => sum + (length - 250) ** 2 / 250, 0);
    expect(chiSquared).toBeLessThan(37.7); // 15 degrees of freedom, at 1 in 1,000
  });
});

describe("a word", () => {
  it.each([
    ["strong", "strength"],
    ["mighty", "strength"],
    ["fast", "speed"],
    ["quick", "speed"],
    ["witty", "wit"],
    ["smart", "wit"],
    ["clever", "wit"],
    ["charming", "charm"],
    ["charismatic", "charm"],
  ])("such as %s passes %s, and nothing else", (word, kind) => {
    expect(passedBy(word)).toEqual([kind]);
  });

  it.each(["STRONG", "Strong", '"strong!"'])("fits when it is written %s", (word) => {
    expect(passedBy(word)).toEqual(["strength"]);
  });

  it.each(["damp", "headstrong", "constructor"])(
    "that fits none, as %s, fails all five",
    (word) => {
      expect(playAs(word, ONE_OF_EACH).outcome).toMatchObject({ ending: "bad", trialsPassed: 0 });
    },
  );
});

describe("health", () => {
  it("starts at 3, and each failure takes 1", () => {
    const { trials } = playAs("strong", [0, 1, 0, 2, 0]);
    expect(trials.map((trial) => trial.health)).toEqual([3, 2, 2, 1, 1]);
  });

  it("stops at 0, and the trials go on", () => {
    const { trials } = playAs("strong", [1, 1, 1, 1, 0]);
    expect(trials.map((trial) => trial.health)).toEqual([2, 1, 0, 0, 0]);
  });

  it("is printed after each trial", () => {
    const reports = playAs("strong", [0, 1, 0, 2, 0]).told.filter((line) => /health/.test(line));
    expect(reports).toEqual([3, 2, 2, 1, 1].map((left) => `You have ${left} of 3 health.`));
  });
});

describe("the ending", () => {
  it.each([
    ["happy", "any", [0, 0, 0, 1, 1], "Well done, Ada."],
    ["bad", "no", [0, 0, 1, 1, 1], "Better luck next time, Ada."],
  ])("is %s with %s health left, and calls the player by name", (ending, _, draws, farewell) => {
    const { outcome, told } = playAs("strong", draws);
    expect(outcome.ending).toBe(ending);
    expect(told.slice(-2)).toEqual(["Game over", expect.stringContaining(farewell)]);
  });

  it("is told also to one who leaves before giving a name", () => {
    const lines = rulebook
      .narrator(MOUNTAIN_ROAD, SEED.words(0))
      .narrate({ type: "game-over", ending: "quit" });
    expect(lines[1]?.text).toBe("You turn back, traveller. The mountain will keep.");
  });

  it.each(["strong", "charming"])("is happy on 106 of 1,024 roads for %s", (word) => {
    const roads = Array.from({ length: 1024 }, (_, road) => [...road.toString(4).padStart(5, "0")]);
    const endings = roads.map((road) => playAs(word, road.map(Number)).outcome.ending);
    expect(endings.filter((ending) => ending === "happy")).toHaveLength(106);
  });
});

describe("the computer", () => {
  const wordsOf = (games: typeof GAMES): string[] => [
    ...new Set(games.flatMap((game) => game.events.flatMap((e) => ("word" in e ? [e.word] : [])))),
  ];

  it("picks a word that fits exactly one kind", () => {
    expect(new Set(wordsOf(GAMES).map((word) => passedBy(word).length))).toEqual(new Set([1]));
  });

  it("passes over a word that two kinds share", () => {
    const [strength, speed] = MOUNTAIN_ROAD.pool;
    const pool = [
      { ...strength!, words: ["fit", "strong"] },
      { ...speed!, words: ["Fit"] },
    ];
    expect(wordsOf(computerGames(30, { ...MOUNTAIN_ROAD, pool }))).toEqual(["strong"]);
  });

  it("ends happily about 106 times in 1,024", () => {
    const happy = GAMES.filter((game) => game.outcome.ending === "happy");
    expect(Math.abs(happy.length / GAMES.length - 106 / 1024)).toBeLessThan(0.016); // 3.3 sigma
  });

  it("tells this story for the first run", async () => {
    await expect(`${GAMES[0]!.told.join("\n")}\n`).toMatchFileSnapshot("golden/run-0.txt");
  });
});
