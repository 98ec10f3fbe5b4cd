import { describe, expect, it } from "vitest";
import { MOUNTAIN_ROAD } from "../../../src/games/trials/scenario/scenario.js";
import { computerGames, playAs } from "./play.js";

const [STRENGTH, SPEED, WIT, CHARM] = [0, 1, 2, 3];
const FOUR = { ...MOUNTAIN_ROAD, trials: 4 };
const fiveOf = (kind) => Array(5).fill(kind);
const challengesIn = ({ told }) => told.filter((_, at) => /^Trial \d/.test(told[at - 1] ?? ""));
const lookingBack = ({ told }) => told.slice(told.indexOf("Looking back") + 1, -2);

describe("the telling of a trial", () => {
  it.each([STRENGTH, SPEED, WIT, CHARM])(
    "never repeats, even if all five are of kind %i",
    (kind) => {
      const [fitting] = MOUNTAIN_ROAD.pool[kind].words;
      for (const word of [fitting, "damp"]) {
        const { told } = playAs(word, fiveOf(kind));
        const prose = told.filter((line) => !/health/.test(line));
        expect(new Set(prose).size).toBe(prose.length);
      }
    },
  );

  it("differs from game to game, and includes a stone and a log", () => {
    const challenges = [...new Set(computerGames(100).flatMap(challengesIn))];
    expect(challenges).toHaveLength(24);
    expect(challenges.filter((text) => /A stone|A rotten log/.test(text))).toHaveLength(2);
  });

  it("is the author's alone when they have rewritten a built-in kind", () => {
    const pool = [{ ...MOUNTAIN_ROAD.pool[STRENGTH], challenge: "A piano." }];
    const game = playAs("strong", fiveOf(0), { ...MOUNTAIN_ROAD, pool });
    expect(challengesIn(game)).toEqual(Array(5).fill("A piano."));
  });

  it("uses all of a kind's own retellings before any comes again", () => {
    const telling = (challenge) => ({ challenge, success: "Yes.", failure: "No." });
    const kind = { name: "luck", words: ["lucky"], ...telling("A"), retellings: [telling("B")] };
    const told = challengesIn(playAs("lucky", fiveOf(0), { ...MOUNTAIN_ROAD, pool: [kind] }));
    expect([told.slice(0, 2).sort(), told.slice(2, 4).sort()].join()).toBe("A,B,A,B");
  });

  it("says what a failed trial wanted, with a word that passes it", () => {
    const { told } = playAs("damp", fiveOf(WIT));
    const wanted = /^It wanted wit: a word like "(\w+)", not "damp"\.$/;
    const words = told.flatMap((line) => wanted.exec(line)?.[1] ?? []);
    expect(words.map((word) => playAs(word, fiveOf(WIT)).outcome.ending)).toEqual(fiveOf("happy"));
  });

  it("does not use the name of a kind as an adjective", () => {
    expect(playAs("speed", fiveOf(SPEED)).told.join()).not.toMatch(/you are speed|as speed as/);
  });
});

describe("looking back on a bad ending", () => {
  it("lists the words that would have served", () => {
    expect(lookingBack(playAs("damp", [WIT, SPEED, WIT, CHARM, WIT]))).toEqual([
      'You needed 3 passes, and "damp" fits no kind of trial. These words would have served:',
      expect.stringMatching(/^For wit \(3 passes\): clever, smart, .* or \d+ more\.$/),
    ]);
  });

  it("says when no word would have, and gives the closest", () => {
    expect(lookingBack(playAs("kind", [WIT, SPEED, WIT, CHARM, SPEED]))).toEqual([
      expect.stringMatching(/"kind" fits charm, which gave you 1\. No word would have been enough/),
      expect.stringMatching(/^For speed \(2 passes\): fast/),
      expect.stringMatching(/^For wit \(2 passes\): clever/),
    ]);
  });

  it("finds a word that serves by fitting two kinds", () => {
    const [strength, speed] = MOUNTAIN_ROAD.pool;
    const pool = [strength, speed].map((kind) => ({ ...kind, words: [...kind.words, "fit"] }));
    const game = playAs("damp", [0, 1, 0, 1, 0], { ...MOUNTAIN_ROAD, health: 1, pool });
    expect(lookingBack(game).slice(1)).toEqual(["For strength and speed (5 passes): fit."]);
  });

  it("is left out of a happy one", () => {
    expect(playAs("wise", fiveOf(WIT)).told).not.toContain("Looking back");
  });
});

describe("a person's word", () => {
  it.each("brave bold funny lucky stubborn sneaky curious loyal sly honest patient".split(" "))(
    "passes one kind of trial if it is %s",
    (word) => {
      const { outcome, told } = playAs(word, [STRENGTH, SPEED, WIT, CHARM], FOUR);
      expect([outcome.trialsPassed, told.join()]).toEqual([
        1,
        expect.not.stringMatching(/not know/),
      ]);
    },
  );

  it("is said to be unknown before the first challenge", () => {
    const { told } = playAs("damp", fiveOf(WIT));
    expect(told[told.indexOf("The first challenge") - 1]).toMatch(/does not know "damp"/);
  });
});

it("says once how someone with no health goes on", () => {
  const { told } = playAs("strong", fiveOf(WIT));
  const after = told.filter((_, at) => /carter picks you up/.test(told[at - 1] ?? ""));
  expect(after).toEqual(["Trial 4 of 5: wit"]);
});
