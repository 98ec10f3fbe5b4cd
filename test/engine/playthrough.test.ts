import { describe, expect, it } from "vitest";
import { Seed } from "../../src/engine/dice/seed.js";
import { PAUSE } from "../../src/engine/narration.js";
import { Playthrough } from "../../src/engine/playthrough.js";

const DOORS = {
  prompt: "Which door?",
  options: ["left", "right"].map((id) => ({ id, label: id })),
};

const twoDoors = {
  endings: ["out"],
  measures: [],
  *play() {
    const [first, second] = [yield DOORS, yield DOORS];
    return { ending: "out", way: `${first.value} ${second.value}` };
  },
  strategy: () => ({ answer: () => "left" }),
};

function playedNow(setup, answerer) {
  const events = [];
  const game = new Playthrough("maze", setup, new Seed("s"), 2);
  return { trace: game.playNow((event) => events.push(event), answerer), events };
}

describe("a game that is played without waiting", () => {
  it("is answered by the computer", () => {
    const { trace, events } = playedNow(twoDoors);
    expect(trace.answers).toEqual([{ value: "left" }, { value: "left" }]);
    expect(events).toStrictEqual([
      { type: "started", game: "maze", seed: "s", run: 2 },
      { type: "game-over", ending: "out", way: "left left" },
    ]);
  });

  it("can take its answers from elsewhere, as a replay does", () => {
    expect(playedNow(twoDoors, () => ({ value: "right" })).trace.outcome.way).toBe("right right");
  });

  it("says at its start what the rules leave out", () => {
    const leftOut = [{ name: "Minotaur", leftOut: ["Charge"] }];
    expect(playedNow({ ...twoDoors, leftOut }).events[0].leftOut).toEqual(leftOut);
  });
});

it("a pause is a line with no text, so a reader that cannot wait shows nothing", () => {
  expect(PAUSE).toEqual({ kind: "pause", text: "" });
});
